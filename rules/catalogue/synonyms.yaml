# Everyday English that a game's keywords may lack, for every game. A search for a word on the right also looks for
# the keywords on its left, of which the first fits best.

# Fighting trades
soldier: infantry infantryman paratrooper commando trooper grunt conscript recruit corporal legionnaire legionary
  guardsman militia militiaman guerrilla partisan insurgent grenadier dragoon hussar serviceman gi seal sas swat
  stormtrooper cadet reservist draftee war combat battlefield peacekeeper gurkha doughboy tommy merc sellsword redcoat
  rifleman lancecorporal sapper fusilier cuirassier janissary cossack mamluk legion regiment platoon squad battalion
  troops enlisted barracks frontline trench ww2 ww1 wwii vietnam leatherneck jarhead squaddie spetsnaz skirmisher
  auxiliary minuteman yeoman hessian landsknecht combatant militant warfighter tanker guerilla military servicewoman
  mobilised infantrywoman warband recon footsoldier march
officer, tactics: brigadier marshal major centurion strategist tactician warchief chieftain commandant admiral commodore
  conqueror ensign subaltern adjutant nco quartermaster praetor tribune legate shogun daimyo khan generalissimo wargame
  wargamer maneuvers warcraft planning strategic tactical ambush commissar conquer invade
warrior: gladiator crusader templar squire ronin berserker spartan swordswoman hoplite valkyrie amazon champion slayer
  duelist lancer pikeman brawler paladin spearman axeman shieldmaiden housecarl huscarl halberdier myrmidon swordmaster
  blademaster battlemaster warden hospitaller cataphract bladesinger spellsword hexblade vanguard juggernaut reaver
  bushi warmonger battle knightly knighthood swordplay shieldbearer headsman
police: policeman policewoman constable bobby deputy lawman patrolman gendarme mountie trooper marshal interpol watchman
  patrolwoman copper cops vigilante peeler flatfoot policing enforcement dispatcher superintendent commissioner precinct
  dea atf bailiff beadle patroller frisk
detective: gumshoe pi fbi holmes poirot marple noir inquiry criminologist profiler homicide fingerprints ballistics
  criminology sherlock analyse infer hunch investigate investigation sleuthing deductive columbo whodunit inquest
  examine inspect examiner scrutinise analyze csi trace accuse
spy: espionage operative cia kgb mi6 infiltrator saboteur defector spook covert sleeper informer alias mole pseudonym
  incognito passport agent handler spymaster mi5 nsa mossad stasi counterspy counterintelligence tradecraft clandestine
  reconnaissance recon
guard: sentinel doorman gatekeeper nightwatchman jailer turnkey warden protector sentry lookout gaoler custodian
  watchkeeper guarding escort chaperone usher bodyguard protection protective defend defence safeguard
assassin: hitwoman executioner hangman assassinate kill slay murderous killer murder backstab cutthroat garrotte sicario
  shinobi kunoichi slasher strangler butchery nightblade homicidal
gun, soldier: artillery artilleryman cannon cannoneer bombardier howitzer mortar gatling ak47 m16 submachine autocannon
  rpg torpedo missile ordnance gunnery

# Crime
thief, criminal: bankrobber bandit brigand highwayman footpad mugger mug crook felon looter loot raider marauder rustler
  carjacker hijacker pilferer burgle burglary robbery thievery plunder prowler delinquent villain knave rascal
  lawbreaker crime desperado stickup holdup yegg fagin pillage pillager ransack graverobber larcenist scofflaw offender
  culprit perp miscreant outlaw lowlife vandal vandalism trespass trespasser intruder joyrider shoplifting thieving
  rapscallion blackguard stealer robbing heists lawless raid slaver
gangster: mob mafioso yakuza triad cartel racketeer hoodlum goon henchman kingpin godfather gangbanger bootlegger pimp
  loanshark hooligan ruffian punk capo consigliere mafiosi syndicate gangland gangsta crimelord druglord narco bravo yob
  skinhead greaser extortionist legbreaker
con artist: conwoman con swindle fraudster scammer huckster quack mountebank shyster embezzler phony faker hoax
  bamboozle dupe hoodwink scamming catfish imposture cardshark sharper trickery hustle grift fleece cozen flimflam
  embezzle launder launderer
forger, forgery: counterfeit counterfeiter fake falsify forging
convict: prison jail gaol inmate jailbird parole parolee excon escapee imprisoned incarcerated sentenced probation
  cellmate dungeon
negotiate, rich, underworld: bribe bribery kickback
grapple: strangle choke throttle kidnap abduct kidnapper capture smother clinch hogtie arrest wrestle luchador tackle
  grab seize restrain headlock subdue shove squeeze grip hug trip disarm
smuggler: trafficker gunrunner rumrunner contraband smuggling bootleg moonshiner poacher
pirate: buccaneer corsair privateer freebooter piracy plunderer seawolf
steal: nick pinch swipe snatch purloin poach cutpurse pilfer wallet
scrounge, black market: scrounging scavenger procure junk salvage ragpicker
spy, observant: lipreading lipreader snooping surveil stakeout wiretap
hide, stealth: conceal evade disappear elusive
drug dealer, black market: pusher dealing
explosives, pyromaniac: arsonist firebug incendiary
pick lock, burglar: lockpick safecracking padlock locks picklock

# Care
doctor: medical clinician practitioner pediatrician paediatrician cardiologist neurologist oncologist obstetrician
  gynaecologist anaesthetist anesthesiologist radiologist epidemiologist virologist intern clinic optometrist
  chiropractor physiotherapist acupuncturist dr doc vaccine treat sawbones optician surgeon dermatologist psychiatric
  urologist immunologist endocrinologist ophthalmologist orthodontist podiatrist osteopath naturopath homeopath physio
  dietitian nutritionist radiographer anesthetist anaesthesia gynecologist hygienist diagnosis diagnostician physiology
  physiologist pathology dentistry midwifery transfusion inject injection syringe quarantine dietician acupuncture md gp
medic: emt caregiver carer triage tourniquet splint resuscitate revive injury stretcher healer midwife lifesaver
  ambulance corpsman stabilise nursing doula matron medevac firstaid bandaging bonesetter masseur masseuse massage
  caregiving hospice tend medtech
therapist: psychotherapist psychoanalyst analyst counselor counseling psychiatry psychologist shrink alienist asylum
  freud psychology psychotherapy counsellor mentor behaviourist caseworker psychometrist
poison: poisoner arsenic cyanide hemlock strychnine toxin antidote nightshade toxic toxicologist venomous
firefighter, medic: fireman firewoman rescuer rescue
vet: veterinary veterinarian
herbalist: herb herbal herbalism plants botany botanist mushroom flower gardening garden remedy trees agriculture
  florist gardener horticulture horticulturist arborist landscaper forestry forager foraging fungi mycologist berries
  bonsai weeds vegetables

# Learning
scholar: sage savant intellectual lecturer don dean tutor educator schoolteacher schoolmaster headmaster headmistress
  governess instructor philosopher theologian polymath boffin egghead bookish learned erudite studious university
  college phd postgraduate undergraduate pupil loremaster scribe historian antiquary curator archivist culture
  ethnographer traditions society lecture bible scripture schoolmistress principal docent pedagogue pedagogy educate
  instruct lesson classroom homework academia academy graduate doctorate freshman sophomore valedictorian scholarly
  literate bibliophile bookseller lexicographer encyclopedist chronicler genealogist studying schoolmarm provost
  philosophical
scientist, expert: geologist astronomer astrophysicist meteorologist oceanographer palaeontologist paleontologist
  seismologist geneticist neuroscientist biochemist microbiologist ecologist cosmologist mineralogist metallurgist
  volcanologist climatologist economist sociologist lab scientific geology astrophysics cosmology meteorology
  oceanography palaeontology paleontology seismology mineralogy metallurgy neuroscience virology epidemiology
  archaeobotanist hydrologist glaciologist geographer geophysicist xenobiologist exobiologist astrobiologist nanotech
  nanotechnology stargazer stargazing telescope minerals weatherman
zoology: entomologist ornithologist herpetologist birdwatcher taxidermist birdwatching
mathematics: calculus trigonometry statistician mathematician numbers statistics algebra geometry equations probability
  actuary sums math arithmetic accountancy numeracy numerate topology mathematical calculation measure count calculator
cryptography, cipher: cryptographer cypher morse cryptic cipher decrypt codebreaker
hacker: cracker phreak coder cyberpunk cybersecurity malware virus firewall encryption server smartphone pc webmaster
  techie sysadmin laptop website hacking cybercriminal infosec python java javascript linux algorithm computing
  informatics ict data netizen technomancer slicer cyberspace matrix digital online programming technophile ai
electrician: phone telephone telegraph television electricity electrical circuitry transmitter radar sonar lineman radio
  wireless wiring battery generator gadget circuits electronic electrics microchip soldering robotics comms telecom
  telegraphist wiretapping sparky
expert, craft, profession: architect planner surveyor
engineer: roboticist rigger fitter draughtsman technologist technology machinery motor hardware toolmaker shipwright
  millwright construction engineering aerospace hydraulics pneumatic boilermaker pipefitter steamfitter locomotive
  stoker greasemonkey gearhead petrolhead mechanical automotive gadgeteer gadgetry invent invention tinkering
  contraption repairman hotwire wrench spanner plumbing
linguist: tongues dialect multilingual portuguese korean hindi polish dutch swedish turkish swahili welsh irish
  cantonese persian vietnamese mandarin latin greek hebrew italian french translate philologist classicist hieroglyphs
  sanskrit inscriptions egyptologist languages translation interpret fluent fluency esperanto norwegian danish finnish
  czech hungarian romanian ukrainian farsi urdu bengali punjabi tamil thai tagalog gaelic yiddish aramaic elvish
  dwarvish orcish klingon asl signing braille xenolinguist
lawyer: advocate counsel notary litigator jurist magistrate lawsuit sue defender courtroom legislation legislator
  lawmaker litigation jurisprudence jury juror justiciar arbiter arbitrator conveyancer prosecute plaintiff verdict
journalist: columnist newsman newscaster broadcaster anchor paparazzi photojournalist podcaster vlogger blogger
  correspondent newsreader publisher editor newspaper press media journalism newshound newswoman anchorman reporting
  pressman stringer commentator presenter interviewer publicist copywriter pamphleteer sportscaster tabloid
occult: occultist esoteric kabbalah hermetic mysticism lovecraft cthulhu paranormal ufo ufologist parapsychologist
  demonologist cult cryptozoology demonology mythos bestiary necromancy supernatural witchfinder witchhunter ghostbuster
  demonhunter witcher satanist satanic theosophist freemason illuminati grimoire necronomicon cryptid folklorist
  esoterica spiritual astrologist tarot witchcraft cabal mystic mysteries ritualist
expert: geography weather meteorology astronomy economics philosophy literature grammar heraldry law theology mythology
  myth legend trivia education educated knowledge humanities ethics metaphysics rhetoric classics civics linguistics
  politics sociology criminology folklore astrology numerology cosmography architecture pundit consultant specialist
  quiz encyclopedic teaching apprenticeship
history, expert: antiques antique relic museum ruins medieval roman egypt historical antiquity prehistory prehistoric
  renaissance medievalist reenactor reenactment numismatist
merchant, expert: appraisal appraise valuation valuer accounting accountancy taxes stocks
smart, hunch: deduce deduction reasoning riddle puzzle guess
memory: remember recall memorise recollect recollection mnemonic eidetic
biology, scientist: microbiology biochemistry biotech biotechnology bacteriologist bacteria genes cloning bioengineer
  dna
physics, scientist: thermodynamics magnetism gravity particle acoustics
chemist, scientist: chemical distiller perfumer

# Faith
priest: bishop archbishop cardinal pope vicar pastor parson reverend minister chaplain deacon curate padre rabbi imam
  mullah lama guru priestess clergy clergyman evangelist missionary acolyte church temple preacher inquisitor monsignor
  prelate abbess canon patriarch ayatollah muezzin cantor brahmin swami vestal hierophant seminarian seminary confessor
  televangelist sexton verger altar preach sermon clerical ordained godman theocrat warpriest rector
religious: pious faith godly holy saint saintly christian catholic muslim jewish hindu buddhist puritan quaker believer
  worship pilgrim martyr religion devotee devotion prayer prayerful god spirituality orthodox protestant baptist
  methodist mormon amish sikh jain pagan zealous fundamentalist churchgoer godfearing reverent heretic bible
monk: friar abbot abbess monastery convent ascetic yogi cloister

# Rank and money
noble: countess earl viscount marquis marquess duchess baroness baronet emperor empress sultan tsar czar pharaoh monarch
  ruler courtier gentry highborn posh dame debutante patrician landowner nobility royalty prince princess king queen
  duke baron lord gentleman aristocracy aristocratic archduke margrave thane jarl laird chatelaine regent viceroy
  maharaja rajah sheikh emir caliph shah kaiser dowager peer peerage lordling princeling scion blueblood regal majesty
  throne crown dynasty elite privileged highness marchioness viscountess
rich: billionaire magnate mogul oligarch industrialist plutocrat loaded moneyed prosperous mansion estate luxury
  philanthropist landlord dollars coins treasure salary savings inheritance wealthy opulent lavish extravagant
  prosperity riches baller financier trillionaire bourgeois yuppie funds
poor: pauper vagrant vagabond hobo bum skint impoverished indebted starving slum serf slave waif foundling squatter
  busker beggar homeless penniless broke orphan bankrupt unemployed destitute tramp peasant drifter struggling needy
  indigent insolvent moneyless jobless dole panhandler mendicant ragamuffin streetrat dispossessed underprivileged
  downtrodden evicted ragged commoner lowborn plebeian scrounger debts loan mortgage borrow owe
politician: senator congressman congresswoman governor president councillor councilman statesman mp candidate lobbyist
  chancellor mayor premier campaigner election alderman assemblyman parliamentarian parliament congress senate minister
  dictator despot autocrat stateswoman politico political propagandist propaganda suffragette protester protestor
  unionist reformer communist socialist democrat republican vizier
diplomat: envoy emissary consul negotiator peacemaker attache ambassador mediator spokesman herald
merchant: businessman businesswoman ceo vendor retailer grocer peddler hawker broker realtor auctioneer pawnbroker
  moneylender financier marketer advertiser saleswoman storekeeper importer capitalist shopkeeper trader entrepreneur
  executive finance commerce investor stockbroker bookkeeping salesperson salesclerk sales retail wholesaler supplier
  exporter shopkeep storeowner stallholder haberdasher draper greengrocer fishmonger ironmonger tobacconist costermonger
  chandler teller insurer underwriter actuary treasurer bursar usurer speculator economics advertising marketing
  telemarketer startup corporate corporation purchase auction commercial trading cashier monger chapman brokerage
  negotiant moneychanger fishwife pawn lend invest insurance appraiser assessor earn salesmanship
clerk: typist receptionist assistant administrator registrar auditor taxman steward functionary postman mailman
  secretary bureaucrat official paperwork government organise scrivener stenographer copyist filing bookkeeper
  comptroller controller supervisor coordinator organiser planner admin administrative bureaucracy postmaster postwoman
  mailwoman recruiter intern aide seneschal chamberlain majordomo reeve dispatcher postie archivist telephonist
  logistician almoner proofreader overseer
famous: superstar notorious infamous renowned legendary eminent vip supermodel idol fame celeb stardom starlet popstar
  rockstar megastar celebrated acclaimed prestige prestigious glory notoriety reputable respected youtuber tiktoker
  influencer streamer

# Work
cook, profession: butcher cooking baking baker pastry caterer cuisine confectioner kitchen sommelier brewer cheesemaker
  miller cookery culinary roast fry grill barbecue recipe meal souschef chocolatier patissier pizza sushi dishwasher
  scullion winemaker brewing homebrew cookbook cheesemonger bread cake soup foodie barbeque boil gourmet gourmand
bartender, profession: barman barmaid barkeep barista waiter waitress publican innkeeper landlady hostess host
  tavernkeeper mixologist tapster server busboy wench hotelier restaurateur maitre taverner alewife hospitality
  barkeeper
servant, profession: maid housemaid housekeeper valet footman nanny babysitter nursemaid cleaner janitor caretaker
  porter concierge bellhop housewife homemaker stewardess chambermaid handmaid handmaiden manservant maidservant lackey
  pageboy errand laundress washerwoman charwoman sweeper chimneysweep sweep garbageman binman dustman groundskeeper
  lamplighter doorkeeper bellboy attendant aupair childminder househusband housework cleaning laundry chores ratcatcher
  exterminator laundryman domestic serve
craft, profession: barber hairdresser beautician weaver seamstress dressmaker cobbler shoemaker tanner cooper fletcher
  bowyer glassblower goldsmith silversmith stonemason bricklayer woodworker woodwork joiner leatherworker metalworker
  welder clockmaker toymaker bookbinder printer tattooist craftsman artisan tailor jeweller potter mason smith armourer
  farrier carpentry cabinetmaker woodcarver wheelwright wainwright cartwright boatbuilder thatcher roofer plasterer
  glazier tiler decorator upholsterer locksmithing blacksmithing swordsmith bladesmith weaponsmith armorsmith tinsmith
  coppersmith gemcutter lapidary engraver etcher milliner hatter furrier saddler dyer spinner candlemaker ropemaker
  basketmaker luthier watchmaking stylist manicurist cosmetologist dressmaking leatherwork metalwork masonry jewellery
  jewelry ceramics ceramicist glassblowing tradesman tradeswoman journeyman handiwork crafter typesetter woodshop
  glassmaker contractor bellfounder soapmaker papermaker mapmaker signwriter sailmaker draftsman jeweler handicraft
  workshop create
craft, pastime: knitting crochet embroidery quilting whittling carving origami calligraphy pottery weaving scrapbooking
  needlework needlepoint macrame beading cosplay cosplayer woodturning papercraft miniatures decorating handmade
labourer, profession: lumberjack logger woodcutter docker stevedore longshoreman navvy worker farmhand quarryman
  ditchdigger gravedigger roughneck factory builder miner laborer hauler mover dockworker dockhand steelworker
  ironworker millworker coalminer prospecting oilman driller roustabout scaffolder warehouse workman drudge peon toil
  digger shovel lumberman sawyer quarry logging lumber gravekeeper tunnel
farmer: rancher herder goatherd cowherd swineherd dairymaid milkmaid ploughman crofter homesteader beekeeper harvest
  crops rustic villager hillbilly redneck farming agronomist cultivator planter sharecropper smallholder grower orchard
  vineyard plough plow sow reap reaper dairy drover cattleman stockman shearer shepherdess herdsman husbandry yokel
  bumpkin countryside farmboy farmgirl ranch barn harvester settler colonist grow
sailor, boat: seaman seafarer deckhand bosun boatswain skipper coxswain midshipman whaler ferryman boatman gondolier
  coastguard admiral nautical ocean rowing kayak canoe yacht submarine mariner seamanship helmsman sailing boating
  yachtsman oarsman rower oar paddle raft dinghy galleon frigate schooner sloop warship battleship steamboat steamship
  ferry barge tugboat speedboat motorboat hovercraft longship vessel fleet maritime seafaring submariner shipmate
  crewman lighthouse seadog windsurfing fisher fisherwoman lobsterman oysterman harpooner shipmaster purser stevedore
  cabinboy crewmate gondola catamaran trawl
drive: trucker cabbie cabby motorist racing racecar rally lorry van jeep automobile motorbike bike bicycle cyclist
  scooter tractor coachman teamster carriage wagon biker wheelman courier motorcyclist motorcycling motocross moped
  sedan limo limousine cab uber forklift bulldozer crane excavator tram trolley railway railroad engineman cart chariot
  charioteer stagecoach sled sleigh snowmobile buggy humvee suv pickup nascar roadster steer cycling bmx delivery
  deliveryman transport motoring
pilot: airman aviatrix aeroplane airplane glider biplane balloon zeppelin cosmonaut spaceman spacer spacecraft rocket
  shuttle starfighter chopper airship drone starship aviation aeronaut aeronautics balloonist copilot jetpack airliner
  dogfight dogfighter wingman blimp dirigible seaplane starpilot shuttlecraft spaceflight astrogation astrogator
  hangglider paraglider paragliding gliding mecha fly airforce raf
horse, ride: jockey stablehand groom ostler horseman horsewoman pony stallion cavalier wrangler cowgirl gaucho polo
  equestrian horseback horseriding rider dressage showjumping mare steed camel mule donkey jousting cavalryman outrider
  stableboy stables vaquero buckaroo cowpoke
hunter: huntsman huntress gamekeeper poacher trapper woodsman frontiersman mountainman safari stalker hunting fowler
  deerstalker bowhunter furtrapper skinner trapping snare beastslayer manhunter headhunter
survival, explorer: survivalist prepper outdoorsman outdoorsy hiker hiking backpacker camping castaway wanderer nomad
  adventurer pioneer voyager traveller prospector woods forest desert tundra swamp expedition exploration explore trek
  trekker trekking rambler backpacking camper campfire shelter firemaking woodcraft fieldcraft outback bushman
  trailblazer wayfarer globetrotter roam wander savanna caveman tribesman scouting gatherer hitchhiker
fisherman: fishing angler fish trawler
climb: mountaineer mountain alpinist sherpa spelunker steeplejack bouldering cliff rappel abseil caving clamber climber
  climbing ascend scaling scramble potholing caver spelunking ladder swing
swim: swimmer diver scuba surfing snorkelling surfer frogman dive freediver wade lifeguard aquatic
craft, fix: stonecutter mend assemble construct forge weld solder carve sew nail
maps, navigator: navigate navigation mapmaker mapmaking cartographer atlas sextant gps wayfinding wayfinder
speech, performer: announcer narrator compere mc toastmaster crier
drive, sprint: messenger
activist, politician: radical liberal rebel rebellion revolution insurrectionist dissident environmentalist feminist
  campaigner
operate, profession: operator
profession, job: freelancer caddy greeter installer keeper tester manufacturer officeworker tollkeeper signalman
  stationmaster brakeman projectionist shoeshine packer commuter careerist salaryman
drive, profession: milkman paperboy newsboy iceman busdriver mailcarrier

# Arts and games
musician: drummer drums guitarist pianist violinist fiddler fiddle cellist flautist flute harp harpist lute trumpet
  trumpeter saxophone bagpipes bassist composer conductor dj rapper band orchestra jazz minstrel troubadour skald
  instrument songwriter piano violin circus music musical instrumentalist organist organ keyboard keyboardist synth
  banjo ukulele mandolin cello viola clarinet oboe bassoon trombone tuba horn harmonica accordion piper lyre sitar
  percussion percussionist saxophonist bugler blues hiphop rap melody tune compose concert maestro virtuoso busk
  rockerboy
singer: vocalist diva soprano tenor choir crooner chanteuse song karaoke opera chant hymn sing chorister choirboy
  baritone alto balladeer ballad yodel serenade hum lullaby songstress frontman vocals
dancer: ballerina ballet tango waltz showgirl burlesque stripper choreographer geisha dance salsa flamenco breakdance
  breakdancer ballroom bellydancer disco foxtrot choreography tapdance
actor: actress thespian theatre theater drama mime puppeteer ventriloquist filmmaker director movie hollywood improv
  acting playacting roleplay roleplayer understudy stagecraft stagehand producer cinema film filmmaking tv broadway
  vaudeville pantomime theatrical imitate impressionist
writer: novelist author playwright screenwriter essayist biographer poetry poem diarist storyteller writing poet
  lyricist scriptwriter ghostwriter wordsmith fiction novel prose verse essay storytelling raconteur memoirist satirist
  literary rhyme
artist: drawing sketch illustrator cartoonist designer graffiti portraitist sculpture photography photographer camera
  fashion painter connoisseur cultured aesthete gallery cameraman sculpt tattooed painting doodle watercolour muralist
  animator animation comics manga printmaker artistic artsy arty colourist caricaturist photograph photo videographer
  cinematographer
comedian, charming: funny joke joker humour humorous comic comedy prankster hilarious witty jester clown laugh laughter
  jest pun banter wisecrack quip goofy silly playful mischievous prank amusing standup wit buffoon harlequin comical
  droll jocular wry flippant tease impish irreverent
sport: tennis golf soccer rugby cricket baseball basketball hockey volleyball skiing skating skateboard snowboard
  bowling olympian sportsman jock quarterback cheerleader footballer sporty gym sports athletic football softball
  netball handball lacrosse badminton squash pingpong skier skater snowboarder skateboarder rollerblading cricketer
  golfer linebacker striker goalkeeper goalie batsman decathlete triathlete triathlon pentathlon hurdler hurdles olympic
  coach referee umpire workout aerobics pilates crossfit fitness exercise curling frisbee dodgeball pe active
acrobat: acrobatic gymnastics trapeze tightrope contortionist flexible limber backflip vault freerunning somersault
  cartwheel flip circus aerialist tumbler stuntwoman traceur funambulist handstand skydiver skydiving parachutist
  trampoline bungee cheerleading
gambler: blackjack wager betting croupier lottery craps punter poker casino dice roulette gamble baccarat bingo slots
  bookmaker cardplayer stakes
performer, pastime: ventriloquism mimicry conjuring puppetry busking stunt showman entertain recite whistle fireeater
  ringmaster carny carnival sideshow magician illusionist conjuror mummer emcee showbiz burlesque perform
chess, pastime: checkers draughts backgammon dominoes mahjong billiards snooker crossword sudoku boardgame scrabble
  gaming gamer esports jigsaw grandmaster
hobby, pastime: collecting philately stamps hobbyist amateur enthusiast modelling

# Weapons
gun: musket flintlock blunderbuss carbine handgun sidearm firearm uzi glock colt magnum derringer winchester smg
  machinegun minigun bazooka flamethrower laser blaster phaser raygun taser bullet ammo gunman gunner gunplay
  marksmanship sharpshooter weapon guns shooting shooter gunfight gunfire gunshot shootout arquebus matchlock pistolier
  pistoleer luger beretta mauser tommygun automatic semiautomatic railgun plasma lasgun bolter disruptor airgun
  ammunition reload snipe aiming buckshot
bow: longbow shortbow arrow bowman longbowman slingshot archery archer bowmanship crossbowman arbalest quiver recurve
  blowgun blowpipe
sword: katana longsword broadsword greatsword shortsword claymore scimitar saber gladius lightsaber kendo swordfight
  swordsmanship swordsman rapier cutlass slash weapon bayonet viking swashbuckler musketeer sabre foil epee swordplay
  swords swordfighter falchion zweihander wakizashi machete tulwar estoc smallsword fencer duelling kenjutsu iaido slice
knife: machete switchblade stiletto dirk cleaver razor shiv kukri sickle dagger poniard tanto bowie shank penknife kunai
  sai stabbing
club: baton truncheon cudgel bat cosh flail maul warhammer sledgehammer morningstar quarterstaff nunchaku nunchucks
  bludgeon whip chainsaw crowbar mace nightstick shillelagh blackjack mallet tonfa bo bash clobber
spear: pike halberd polearm glaive trident lance harpoon scythe pitchfork
axe: hatchet battleaxe greataxe pickaxe tomahawk
punch: fisticuffs fistfight prizefighter headbutt slap scrap scrapper knuckles attack pummel combat pugilist fists
  fistfighter jab uppercut slug smack wallop brawling fighting scuffle melee knockout elbow scrappy rowdy rough haymaker
  slugger knock
martial arts, karate: capoeira kungfu wushu ninjutsu krav sensei dojo mma savate taekwondo kickboxer jiujitsu jujutsu
  bjj hapkido kenpo sambo silat eskrima wingchun muay taichi blackbelt karateka judoka
explosives: explode explosion bomber nitroglycerin semtex landmine detonator pyrotechnics sabotage demolish molotov tnt
  anarchist terrorist gunpowder fireworks bombs grenades c4 plastique demolition detonation blasting ied firebomb
  demolitionist destroy eod
armor, tough: armored kevlar chainmail breastplate helmet bulletproof plate mail cuirass gauntlet ironskin hardskinned
throw: thrower throwing fling lob chuck bolas chakram discus shotput

# Bodies
strong: muscular muscled buff beefy hefty mighty strapping bodybuilder strongman herculean ripped stocky powerhouse hulk
  weightlifter physique brawn muscly brawny sinewy husky powerlifter weightlifting bodybuilding powerlifting haul heave
  smash crush hercules jacked swole forceful stalwart macho masculine wiry
agile: dexterous dextrous lithe spry sprightly supple catlike adroit speedy balance agility nimbleness lissome willowy
  acrobatic coordinated surefooted lightfooted graceful grace poise swiftness quickness flexibility handy limber bendy
  quickfooted fleetfooted lightfingered
tough: resilient durable hardy tireless gritty unbreakable weathered survivor vigorous hale toughness hardiness stamina
  endure indestructible unstoppable hardboiled badass ironclad fortitude resilience tenacity indefatigable energetic
  vitality vigor
beautiful: pretty gorgeous lovely stunning cute glamorous elegant comely dashing ravishing beauty hunk striking stylish
  fashionable dapper dandy adorable attractiveness goodlooking handsomeness hottie babe bombshell belle radiant
  statuesque curvy voluptuous photogenic chic pinup adonis blonde dazzling captivating trendy flashy foppish attract
  feminine angelic
ugly: homely unattractive hideous warts pockmarked hunchback disfigurement misshapen scarface monstrous horrifying
  repulsive birthmark unsightly ghastly gruesome repellent scars pimply acne toothless bald malformed mutilated
large, drawback: chubby plump portly fat obese overweight enormous gigantic towering lanky corpulent tall huge heavyset
  heavyweight rotund pudgy tubby flabby paunchy potbelly gangly gargantuan colossal oversized goliath obesity bulky
  massive thickset dumpy gigantism
frail, drawback: skinny scrawny thin gaunt puny weakling weedy anaemic unfit emaciated weak slim slender slight bony
  spindly waifish anorexic underweight malnourished decrepit infirm pale wimpy fragile brittle feeble lean helpless
  unathletic haggard wimp pampered
small, drawback: midget dwarfish boy girl toddler baby child kid short tiny young petite diminutive dwarfism pygmy runt
  shorty stunted undersized miniature gnome hobbit kobold dwarven dwarves dainty squat babyfaced
old: aged ancient geriatric pensioner grandmother grandfather grandma grandpa granny elder senior crone wizened elderly
  oldster geezer codger retiree octogenarian venerable greybeard wrinkled grandparent grandad nana aging ageing
limp, disabled: wheelchair paralysed paraplegic cripple lame prosthetic crutches clubfoot gout disability injured
  wounded handicapped quadriplegic paralysis paralytic amputation legless pegleg prosthesis polio hobbling bedridden
  arthritic rheumatism scoliosis sciatica palsy immobile amputee maimed tremors
sickly, illness: sick ill unwell invalid diseased consumptive tuberculosis cancer diabetic diabetes epileptic epilepsy
  asthmatic leper leprosy terminal chronic cough hypochondriac fever sickness ailing ailment malady plague pox smallpox
  cholera typhoid typhus malaria syphilis pneumonia bronchitis emphysema flu influenza covid hiv aids hepatitis
  leukaemia leukemia tumour stroke seizure anemia anaemia haemophiliac hemophilia parkinsons infection infected
  contagious wheezy wheezing feverish dying incurable unhealthy poorly scurvy rabies vomit fatigue tb measles mumps
  gangrene dysentery hernia ulcers heartburn indigestion hypertension cardiac angina kidney liver lupus fibromyalgia
  sclerosis terminally immunocompromised concussion haemophilia queasy painful suffer
bad sight, disabled: blind blindness sightless cataracts monocle squint nearsighted shortsighted eyepatch glasses myopia
  farsighted longsighted astigmatism colourblind glaucoma bespectacled spectacles eyeless cyclops purblind nightblind
deaf, disabled: deaf deafness deafened tinnitus earless
shy, drawback: stutter stammer lisp mute tonguetied introverted reclusive antisocial unsociable withdrawn insecure mousy
  reticent taciturn timid bashful shyness introversion diffident demure coy sheepish selfconscious unassuming stutterer
  speechless voiceless mumble awkwardness nerdy dorky dork autistic autism softspoken inarticulate laconic reserved
clumsy: klutz uncoordinated bumbling gawky butterfingered oaf inept clumsiness ungainly gawkish fumble stumble blunder
  bungler bungling klutzy graceless maladroit incompetent sloppy
observant, notice: perceptive attentive eagle hawkeye eyesight vision eavesdrop overhear sharp astute observe spot
  perceive awareness aware vigilance alertness keen discerning eagleeyed sharpeyed hear senses peek glimpse witness peep
sneak: stealthy sneaky creep skulk lurk tiptoe slink furtive shadowy silent prowl tail sneaking stealthily stalk
  shadowing unnoticed unseen inconspicuous noiseless surreptitious infiltration sidle skulker subtle
sickly, drawback: migraine headache seasick seasickness nausea dizzy fainting ulcer narcolepsy narcoleptic sleepy
nightmares, sleepy: sleepwalker sleepwalking sleepless
smell: scent sniff taste nose odour odor aroma bloodhound
sprint, athlete, fast: jog jogger runner marathon sprinter racer outrun speed running sprint dash rush hurry bolt
  scamper rapid speedster
jump: leap vault hop pounce jumping jumper
young, small: teen teenager youngster youth adolescent juvenile underage youthful preteen tween infant lad lass kiddo
  schoolboy schoolgirl
search: seek find rummage scour comb discover uncover locate
sleepy: sleep nap doze drowsy snore oversleep slumber yawn tired exhausted weary
glutton: gluttony gluttonous overeater gourmand hungry appetite ravenous feast binge

# Minds and manners
smart: intelligent brainy gifted prodigy shrewd canny knowledgeable analytical logical rational quickwitted resourceful
  inventive creative ingenious wisdom intellect intelligence cerebral brainiac mastermind einstein sharpwitted savvy
  sagacious sensible insightful thoughtful cleverness precocious talented imaginative innovative methodical practical
  pragmatic adaptable versatile capable competent reasonable realistic thinker
stupid, drawback: dumb idiot dimwit dull dense moron foolish slowwitted simpleton dunce ignorant unintelligent halfwit
  imbecile nitwit dopey daft thick brainless witless clueless dolt simpleminded stupidity idiotic bimbo himbo dim
  thickheaded unwise
forgetful, drawback: amnesiac dementia alzheimers scatty dreamy disorganised absentminded senile amnesia forget
  forgetfulness inattentive unfocused adhd distractible dreamer daydream spacey flighty flaky tardy unreliable
  bewildered muddled
naive, drawback: optimist optimistic wideeyed unworldly guileless gullible innocent naivety naif gullibility ingenue
  idealistic inexperienced unsophisticated greenhorn rookie newbie callow docile
cynical, drawback: cynic pessimist pessimistic jaded sarcastic sceptical skeptical skeptic dour sullen surly cranky
  curmudgeon misanthrope nihilist atheist worldweary cynicism sardonic snarky sarcasm caustic distrustful mistrustful
  disillusioned morose glum negative doubter agnostic nihilistic downbeat sceptic
brave: courageous dauntless gallant plucky bravery valour heroism hero heroine unafraid adventurous gutsy undaunted
  courage fearless fearlessness valorous lionhearted audacious bold boldness daring spunky feisty fierce stouthearted
coward: cowardly cowardice craven spineless chicken gutless wimpy timorous freeze hesitate flinch petrified civilian
  scaredy fainthearted wuss sissy pusillanimous yellow cower submissive indecisive hesitant cautious weakwilled
  subservient surrender retreat
anxious: anxiety jittery jumpy skittish neurotic worried worrier fearful panicky stressed agoraphobia acrophobia
  hydrophobia phobic claustrophobic nervous nervy nervousness uneasy tense twitchy fretful highstrung overthinker angst
  uptight agitated edgy frantic inhibited repressed
trauma: traumatised traumatized depressed depression melancholy sad grieving mourning bereaved brooding gloomy suicidal
  tormented insomnia insomniac nightmare widower shellshocked sadness sorrow sorrowful unhappy miserable despair
  despondent heartbroken mournful melancholic tragic tragedy cry weep tearful abused victim haunted flashback emo
  hopeless upset desperate wistful sombre morbid wretched
crazy, paranoid: psycho psychopath sociopath maniac deranged demented nuts bipolar manic unstable schizophrenia paranoia
  delusion hallucination insane mad madness lunatic suspicious eccentric insanity psychosis deluded mental bonkers loony
  batty nutty unbalanced disturbed megalomaniac conspiracy voices dissociative hysteria hysterical psychopathic
  sociopathic hallucinating unhinged irrational megalomania
temper: anger hotheaded hothead enraged furious wrathful irascible quarrelsome belligerent impatient moody bloodthirsty
  wrath volatile angry rage fury fiery hotblooded temperamental tantrum touchy testy snappy argumentative combative
  pugnacious hostile aggression aggressive violent violence berserk berserker brutish choleric
arrogant: haughty conceited pompous smug snobbish snob egotist egotistical narcissist narcissistic braggart boast pride
  prideful condescending rude obnoxious insolent cheeky entitled spoiled spoilt overconfident cocky proud brash hubris
  boastful arrogance egoist egomaniac egocentric bigheaded selfimportant pretentious snooty snobby elitist patronising
  supercilious bragging showoff swagger cocksure presumptuous impolite impudent disrespectful tactless blunt abrasive
  crude vulgar boorish uncouth sassy brat bratty outspoken coarse judgmental demanding thoughtless shallow superficial
  loudmouth opinionated pushy imperious egotistic grandiose immodest crass sanctimonious ego macho overconfidence
reckless: careless impetuous headstrong thrillseeker foolhardy rash risky recklessness impulsive daredevil adrenaline
  madcap heedless irresponsible hasty spontaneous chaotic unpredictable gungho wayward risk
greedy: greed miser miserly stingy avarice selfish covetous materialistic cheapskate spendthrift shopaholic avaricious
  grasping moneygrubbing tightfisted scrooge hoard frugal thrifty acquisitive golddigger kleptomania klepto venal
obsessed, quirk: jealous jealousy envious envy possessive fixated fixation perfectionist fussy pedantic germaphobe
  compulsive obsession ambitious ambition competitive addicted obsessive fanatical fanaticism monomania workaholic
  perfectionism meticulous fastidious finicky tidy neat nitpicker ocd superstition superstitious fetish craving bulimia
  bulimic anorexia tourettes hypochondria odd
vengeful: revenge vengeance vendetta avenger grudge retribution spiteful vindictive avenge retaliate payback resentful
  resentment unforgiving
lecherous, quirk: lustful lust lecher promiscuous philanderer libertine rake hedonist hedonistic decadent nymphomaniac
  lechery lewd horny randy pervert womanizer unfaithful debauched debauchery wanton lascivious amorous depraved sinful
  indulgent shameless lecherous
lazy: idle slacker slothful sloth indolent layabout procrastinator apathetic laziness sluggard loafer slack lethargic
  unmotivated procrastinate shirker aimless passive listless sluggish
cruel: sadistic ruthless merciless heartless callous vicious evil wicked mean nasty tyrant cruelty sadist sadism brutal
  malicious malevolent villainous sinister coldblooded pitiless remorseless amoral immoral unscrupulous abusive torturer
  torture savage harsh unkind insensitive spiteful uncaring inhumane
principled: generous charitable selfless altruistic kind kindly kindhearted merciful noble righteous virtuous honorable
  truthful trustworthy lawful dutiful patriot patriotic humble vegan nonviolent promise integrity conscience morals
  justice gentle vegetarian bushido honesty honour morality ethical upright decent goodness benevolent kindness
  generosity charity philanthropic forgiving mercy humility modest loyalty faithful devoted reliable dependable
  responsible sincere earnest frank candid obedient chivalrous pacifism helpful wholesome incorruptible pledge sworn
  creed pure impartial unbiased traditional conservative scrupulous forthright obey fair
empathy: empathic empathetic sympathetic compassionate sensitive caring intuitive tactful compassion sympathy empathise
  considerate warm warmhearted nurturing motherly maternal supportive comfort console reassure soothe listener emotional
  emotions tender loving affectionate fatherly sentimental
charming, small talk: charismatic likable affable amiable personable outgoing extrovert gregarious sociable talkative
  chatty chatterbox debonair smooth suave friendly charm charmer vivacious genial cordial congenial approachable
  extravert endearing lovable likeable winsome socialise befriend chat conversation conversationalist loquacious impress
  greet
persuade: persuasive eloquent articulate convincing diplomacy diplomatic rhetoric cajole wheedle plead beg flatter
  flattery sway lobby bargain barter haggle argue argument debate reason convince converse discuss mediate advise coax
  persuasion negotiation negotiating negotiator influence silvertongued glib orator oratory debater advocate entice urge
  encourage appeal pitch arbitrate reconcile praise compliment explain ask request spokesperson spokeswoman promoter
  matchmaker
seduce: seductive seductress temptress flirty flirtatious sultry sensual alluring gigolo escort concubine mistress
  paramour romantic heartbreaker kiss sex love woo vamp prostitute seduction flirting flirtation coquette siren succubus
  lothario romeo ladykiller playgirl sexual erotic dating courtship hooker harlot callgirl sexworker streetwalker
lie: deceitful deceptive devious sly sneaky crafty wily manipulative scheming duplicitous treacherous betray backstabber
  pretend fibber lying liar deceit dishonesty untruthful untrustworthy fabricate feign fake bluffing misdirect
  misdirection manipulation manipulator machiavellian conniving schemer cunning guile twofaced hypocrite betrayal
  treachery gaslight shifty evasive disloyal faithless shady slippery underhanded unprincipled dishonorable sleazy slimy
  oily opportunistic
intimidate: intimidating threatening menacing fearsome frightening terrify terrorise extort blackmailer interrogation
  glare browbeat intimidation threat bullying coercion daunting formidable domineering overbearing growl taunt insult
  mock provoke
stubborn: obstinate pigheaded persistent relentless resolute steadfast unyielding willful wilful stubbornness headstrong
  bullheaded mulish uncompromising inflexible determination perseverance persevere defiant adamant tenacious
  strongwilled hardheaded dogmatic steely indomitable
calm: serene composed tranquil unflappable collected peaceful placid cool stoic calmness relaxed laidback mellow chill
  levelheaded coolheaded imperturbable steady stoical stoicism patience zen meditate meditative mindful unemotional
  casual mild unhurried unruffled tolerant nonchalant indifferent contemplative pensive introspective impassive
curious: nosy inquisitive nosey meddling prying curiosity busybody snoopy questioning inquiring enquiring meddlesome
  eavesdropper
leader: leadership chief boss ringleader figurehead foreman commanding bossy authority motivate lead commander manage
  management supervise delegate inspiring inspirational assertive decisive authoritative dominant alpha captaincy
  matriarch headman
lucky: fortunate jammy luck reroll fate serendipity chance karma halfling fortuitous fortune charmed fluky
unlucky: luckless jinxed unfortunate accursed hexed misfortune hapless doomed loser
intimidate, speech: shout yell roar bellow loud boisterous scream noisy
grumpy: grouchy grouch crabby gruff irritable sulky bitter cantankerous curt terse abrupt prickly ornery petulant sour
  embittered scold quarrel snide sharptongued catty
loner, drawback: bland lonely solitary aloof outsider hermit misfit stranger nobody humourless serious distant isolated
  loneliness alone unfriendly standoffish detached asocial unpopular shunned outcast unlikable unloved hermitlike
  enigmatic
phobia: tarantula spider snake rats insects darkness crowds heights drowning clowns enclosed frightened scared afraid
  disgust arachnophobia cockroach fears fright terror acrophobic agoraphobic arachnophobic nyctophobia aquaphobia
  pyrophobia hemophobia ophidiophobia thalassophobia aerophobia necrophobia mysophobia cynophobia coulrophobia
  xenophobia vertigo needles wasps bees sharks mice thunderstorms claustrophobia squeamish storm
vow, chaste: virgin celibate celibacy chastity abstinent teetotal teetotaler teetotaller sober sobriety fasting prude
  prudish prim monogamous
quirk, drawback: messy slob untidy dirty smelly gossipy nagging whiny picky vain vanity mannerism tic twitch fidget
  quirky weird strange childish immature rebellious disobedient habit nailbiting swearing profanity foulmouthed slovenly
  scruffy unkempt filthy unwashed stinky grubby whine complain complainer petty fickle clingy dramatic melodramatic
  flamboyant annoying irritating kooky oddball peculiar zany whimsical hyperactive restless fidgety troublemaker naughty
  unruly nonconformist contrarian goth hipster tomboy frumpy disheveled erratic capricious frivolous offbeat hyper
  prissy profane disorderly disobey incorrigible rambunctious overprotective nostalgic
illiterate, drawback: illiteracy dyslexia uneducated dropout innumerate unschooled uncultured primitive barbaric
  unlettered feral
polite, charming: courteous courtesy civil mannerly gracious refined sophisticated urbane genteel gentlemanly ladylike
  classy respectful protocol formal fancy proper dignified stately civilized
cheerful: cheerful jolly happy joyful merry upbeat bubbly lively enthusiastic exuberant jovial easygoing smile sweet
  pleasant nice eager passionate sunny chirpy perky cheery hopeful agreeable positive cooperative excitable giddy
  dynamic lighthearted goodnatured breezy carefree
stoic, discipline: grim solemn austere severe stony taciturn
confident: selfassured assured poised
traveller: worldly cosmopolitan travelled
pacifist: pacifistic hippie peacenik
creepy: spooky eerie uncanny unsettling ghoulish freaky

# Vices and pasts
alcoholic: vodka gin rum brandy bourbon scotch whiskey tequila absinthe ale mead cider champagne sake moonshine wine
  beer liquor alcohol alcoholism hangover hungover boozer boozy wino sot lush tippler intoxicated inebriated binge
  barfly drinking drunkenness dipsomaniac tipple plastered wasted sloshed grog lager cocktail
addict: weed cannabis marijuana hashish pothead stoner meth amphetamine lsd ecstasy opioid opiate narcotic painkillers
  laudanum nicotine tobacco cigar vape chainsmoker coffee druggie dope rehab overdose morphine opium smoking hooked
  addiction drug dependence cigarette snuff hookah heroin crackhead methhead dopehead ketamine fentanyl valium steroids
  stimulants psychedelics stoned tweaker relapse
disgraced: dishonored discharged defrocked disbarred ashamed shamed banished outcast pariah ruined fallen disowned
  discredited blacklisted expelled guilt regret remorse sin sinner bastard illegitimate adulterer bigamist turncoat
  renegade mutineer awol affair disgrace infamy stigma courtmartialed demoted sacked deposed dethroned excommunicated
  disinherited ostracised repentant penitent redemption atonement guilty remorseful treason
fugitive: runaway escaped manhunt pursued refugee stowaway absconder escapee outlawed deserted defected lam evading
enemy: nemesis rival rivalry feud foe adversary archenemy bounty enemies antagonist opponent archrival stalked
  persecuted hunted
family: brother sister sibling twin son daughter wife husband spouse mum mom dad uncle aunt cousin nephew niece relative
  girlfriend boyfriend fiance fiancee ward dependent parent mother father married pregnant clan kids grandchild grandson
  granddaughter stepmother stepfather mommy daddy mama papa newlywed marriage household kin dependants babysit
friend: buddy pal companion comrade partner associate acquaintance colleague benefactor sponsor guild fraternity
  follower retainer hireling networking friendship friends allies contacts connections confidant crony henchmen
  entourage teammate crew posse mate bestie protege backer
pet, animals: puppy kitten hound wolf parrot hawk falcon monkey rat ferret rabbit bird bear lion tiger tamer critter
  livestock cattle sheep hamster canary mastiff terrier feline canine doggy kitty petsitter
family, drawback: divorced divorce divorcee widow widowed estranged adopted
dark secret: blackmailed closeted

# Magic and monsters
wizard: sorceress enchantress archmage magus conjuror spellcasting wizardry witchcraft sorcery thaumaturge arcanist
  occultism incantation hex cantrip wicca voodoo shaman druid magical spellbook arcane enchanter quintessence spell
  spellcaster magic magick mystical sorcerous warlock witch mage evoker abjurer transmuter illusionist warmage
  battlemage hedgewitch thaumaturgist theurge theurgist wand conjurer summoner necromancer geomancer cryomancer
  hydromancer pyromancer elementalist runecaster runes wizardly magister enchantment spellslinger spellweaver
  spellbinder witchdoctor houngan mambo bruja onmyoji mesmer
necromancer, occult: resurrect resurrection reanimate lich gravecaller
fireball, occult: flame pyromancy pyrokinesis inferno frost ice cryomancy thunder storm electrokinesis acid elemental
  elementalist earthquake firebolt evocation pyromancer smite firestarter
illusion: illusory mirage hologram glamour phantasm
prophecy, psychic, occult: prophetic prophesy prophet foresee foretell divine diviner precog vision soothsayer
  astrologer palmist oracle seer tarot fortuneteller divination clairvoyant predict
telepathy, occult: telepathic mindreader mindreading psionics psyker mentalism probe opinions mentalist feelings
exorcist, spell: exorcise exorcism banishment banish
monster, superpower: mummy ghoul skeleton orc ogre goblin troll gargoyle golem minotaur centaur devil fiend imp fae
  faerie fey sprite nymph dryad genie djinn kitsune yeti bigfoot tiefling dragonborn demigod deity abomination eldritch
  revenant banshee zombie undead demon angel fairy alien dragon elf immortal mermaid gnoll hobgoblin bugbear lizardfolk
  lizardman merfolk merman harpy medusa gorgon satyr faun hydra kraken wyvern griffin phoenix unicorn basilisk chimera
  wendigo sasquatch chupacabra mothman wight oni yokai selkie leprechaun pixie brownie treant ent drow aasimar genasi
  tabaxi warforged incubus cambion nephilim seraph demonic draconic elven halforc halfelf slime beholder titan
  extraterrestrial martian xenomorph vulcan wookiee beastman furry anthro beast daemon archangel cherub dragonkin
  firbolg kenku tortle triton lich ghast shoggoth deepone gremlin boogeyman bogeyman naga lamia sphinx manticore gnome
  halfling dwarf
vampire: dracula nosferatu vampiric bloodsucker dhampir kindred
werewolf: wolfman lycan lycanthropy garou werecat shapechanger shapeshifting transform lycanthrope changeling skinwalker
  polymorph doppelganger protean morph
ghost, superpower: specter spook apparition haunt poltergeist phantom wraith shade
robot, superpower: cyborg android automaton droid bionic cybernetic cyberware implant mech clone synthetic robotic
  replicant terminator augmented augmentation nanites exoskeleton mechanoid transhuman
superhuman, superpower: superhero supervillain metahuman mutation superpowers superpowered mutant superheroine superman
  batman spiderman caped supernaturally
flight, superpower, levitate: wings winged hover soar levitation
teleport, occult: teleportation teleporter wormhole portal blink apparate
invisibility: invisible cloaking vanish
spell, curse, occult: curse cursing hexing voodoo bewitch enchant enchantment charm ritual rite rune blessing bless
  miracle banishing conjure conjuration
potions, alchemist: potion elixir philter alchemy alchemical brew tonic
seance, spell, occult: seance medium spiritualism spirits ouija afterlife
hypnotist, mind control: hypnotism hypnosis hypnotise hypnotic mesmerism mesmerize brainwash dominate
immortal, superpower: immortality ageless undying eternal invulnerable invincible regeneration reincarnation
force field, superpower: forcefield barrier
clairvoyance, superpower: xray farsight scrying astral esp
time machine, superpower: timetravel chronomancer chronomancy
psychic, superpower: psion psionic psi telekinetic telekinesis psychokinesis telepath empath sith precognition
  premonition kineticist
camouflage, stealth: camouflaged concealment

# Others
allergy: pollen garlic allergic allergies eczema hives hayfever celiac coeliac lactose gluten shellfish nut anaphylaxis
  sneezing
animals: wildlife naturalist beasts tame animal zoo zoologist beastmaster cats kennel breeder whisperer falconry
  houndmaster menagerie reptile elephant deer cow pig goat dogcatcher dogwalker groomer breed owl feed
archaeologist: artifacts excavate egyptologist antiquarian fossils archeology archaeological excavation tomb pyramid
  mummies dinosaurs
bluff: charlatan scam deception blag trickster scoundrel
bodyguard, guard: protect guardian intercept sacrifice defend
burglar: housebreaker bypass
carouse: socialise nightlife
charming: personality confident
chemist: compounds analyse reagents distil
cipher, cryptography: decode decipher encrypt cryptanalyst enigma encode steganography cryptology cryptologist
coroner: pathologist corpse mortician undertaker dissect morgue anatomy embalmer embalm cadaver necropsy
craft: sculptor bricklaying tattoo sculpt rebuild
discipline: restraint diligent efficient thorough industrious conscientious systematic rigid firm dedicated committed
  prudent sensible
disguise: costume mask makeup incognito impersonation impersonator masquerade crossdresser
fix: maintenance restore watchmaker maintain
forgetful: scatterbrained distracted daydreamer ditzy vague dotty confused airhead oblivious
haggle: discount sell shopping pedlar price
hate: prejudice bigot intolerant racist loathe despise xenophobe contempt hatred hateful bigotry racism sexist sexism
  misogynist chauvinist homophobe xenophobic intolerance dislike detest narrowminded
history: antiquarian chronicle genealogy
interrogate: confession interview grill suspect interrogator questioner inquisition
inventor: steampunk frankenstein contraption tesla
karate: kickboxing chop shaolin
liar: deception dishonest mislead
limp: cane hobble arthritis slow
loner: friendless
mechanic: clockwork garage steampunk
mind control: hypnotist suggestion mentalist regression svengali entrance
monster: nonhuman
naive: sucker credulous pushover fool sheltered impressionable childlike
nightmares: grief
observant: watchful wary
obsessed: mania zealot crusade driven
paranoid: hallucinate psychotic crank derangement schizophrenic cultist
pet: raven minion homunculus
pharmacist: apothecary toxicology sedative prescription
physics: physicist nuclear radiation relativity optics atoms
psychic: mentalist esper jedi clairvoyance locate
rage, temper: frenzy bloodlust viking rampage
research: archives study records bookworm lookup library librarianship bibliography footnotes factchecker
ride: saddle rodeo horsemanship gallop cowhand
scientist: naturalist microbes anatomy ecology germs evolution dinosaur planet
shy: wallflower recluse
speech: sermon demagogue agitator revolutionary
summon, occult: conjurer pact pentagram minion cultist
surgeon: operation stitch scalpel sawbones suture
survival: outdoors bushcraft jungle arctic
tactics: lieutenant warlord
tracking: trail spoor bloodhound pursue
underworld: gang
anthropology: tribes
