# Everyday English that a game's keywords may lack, for every game. A search for a word on the right also looks for
# the keywords on its left, of which the first fits best.

# Fighting trades
soldier: infantry infantryman paratrooper commando trooper grunt conscript recruit corporal legionnaire legionary
  guardsman militia militiaman guerrilla partisan rebel insurgent grenadier dragoon hussar serviceman gi seal sas swat
  stormtrooper cadet reservist draftee war combat battlefield peacekeeper gurkha doughboy tommy merc sellsword redcoat
  rifleman
officer, tactics: brigadier marshal major centurion strategist tactician warchief chieftain commandant admiral commodore
  conqueror
warrior: gladiator crusader templar squire ronin berserker spartan swordswoman hoplite valkyrie amazon champion slayer
  duelist lancer pikeman brawler paladin
police: policeman policewoman constable bobby deputy lawman patrolman gendarme mountie trooper marshal interpol watchman
detective: gumshoe pi fbi holmes poirot marple noir inquiry criminologist profiler homicide fingerprints ballistics
  criminology sherlock analyse infer hunch
spy: espionage operative cia kgb mi6 infiltrator saboteur defector spook covert sleeper informer alias mole pseudonym
  incognito passport
guard: sentinel doorman gatekeeper nightwatchman jailer turnkey warden protector sentry
assassin: hitwoman executioner hangman assassinate kill slay murderous killer murder backstab cutthroat garrotte

# Crime
thief, criminal: bankrobber bandit brigand highwayman footpad mugger mug crook felon looter loot raider marauder rustler
  carjacker hijacker pilferer burgle burglary robbery thievery plunder prowler delinquent villain knave rascal
  lawbreaker crime desperado
gangster: mob mafioso yakuza triad cartel racketeer hoodlum hood goon henchman kingpin godfather gangbanger bootlegger
  pimp loanshark hooligan ruffian punk
con artist: conwoman con swindle fraudster scammer huckster quack mountebank shyster embezzler phony faker hoax
  bamboozle dupe hoodwink
forger, forgery: counterfeit counterfeiter fake falsify
convict: prison jail gaol inmate jailbird parole parolee excon escapee
negotiate, rich, underworld: bribe bribery corrupt kickback
grapple: strangle choke throttle kidnap abduct kidnapper capture smother clinch hogtie arrest
smuggler: trafficker gunrunner rumrunner contraband
pirate: buccaneer corsair privateer freebooter
steal: nick pinch swipe snatch purloin poach lift cutpurse pilfer wallet
scrounge, black market: scrounging scavenger procure junk salvage
spy, observant: lipreading lipreader snooping surveil stakeout wiretap bug
hide: conceal cover evade hidden

# Care
doctor: medical clinician practitioner pediatrician paediatrician cardiologist neurologist oncologist obstetrician
  gynaecologist anaesthetist anesthesiologist radiologist epidemiologist virologist intern clinic optometrist
  chiropractor physiotherapist acupuncturist dr doc vaccine treat sawbones optician surgeon patient
medic: emt orderly caregiver carer triage tourniquet splint resuscitate revive injury stretcher healer midwife lifesaver
  ambulance corpsman stabilise
therapist: psychotherapist psychoanalyst analyst counselor counseling psychiatry psychologist shrink alienist asylum
  freud
poison: poisoner arsenic cyanide hemlock strychnine toxin antidote nightshade
firefighter, medic: fireman firewoman rescuer rescue
vet: veterinary veterinarian
herbalist: herb herbal herbalism plants botany botanist mushroom flower gardening garden remedy trees agriculture
  florist

# Learning
scholar: sage savant intellectual lecturer don dean tutor educator schoolteacher schoolmaster headmaster headmistress
  governess instructor philosopher theologian polymath boffin egghead bookish learned erudite studious university
  college phd postgraduate undergraduate pupil loremaster scribe historian antiquary curator archivist culture tribes
  ethnographer traditions society lecture bible scripture
scientist, expert: geologist astronomer astrophysicist meteorologist oceanographer palaeontologist paleontologist
  seismologist geneticist neuroscientist biochemist microbiologist ecologist cosmologist mineralogist metallurgist
  volcanologist climatologist economist sociologist lab scientific
zoology: entomologist ornithologist herpetologist birdwatcher taxidermist
mathematics: calculus trigonometry statistician counting mathematician numbers statistics algebra geometry equations
  probability actuary sums
cryptography, codes: cryptographer cypher morse cryptic cipher decrypt codebreaker
hacker: cracker phreak coder cyberpunk cybersecurity malware virus firewall encryption server smartphone pc webmaster
  techie sysadmin laptop website
electrician: phone telephone telegraph television electricity electrical circuitry transmitter radar sonar lineman radio
  wireless wiring battery generator gadget circuits
expert, craft, profession: architect planner surveyor
engineer: roboticist rigger fitter draughtsman technologist technology machinery motor hardware toolmaker shipwright
  millwright construction engineering
linguist: tongues dialect multilingual portuguese korean hindi polish dutch swedish turkish swahili welsh irish
  cantonese persian vietnamese mandarin latin greek hebrew italian french translate philologist classicist hieroglyphs
  sanskrit inscriptions egyptologist
lawyer: advocate counsel notary litigator jurist magistrate lawsuit sue defender courtroom
journalist: columnist newsman newscaster broadcaster anchor paparazzi photojournalist podcaster vlogger blogger
  correspondent newsreader publisher editor newspaper press media
occult: occultist esoteric kabbalah hermetic mysticism lovecraft cthulhu paranormal ufo ufologist parapsychologist
  demonologist cult cryptozoology demonology mythos bestiary
expert: geography weather meteorology astronomy stars economics philosophy literature grammar heraldry law theology
  mythology myth legend trivia education educated knowledge knowing know
history, expert: antiques antique relic museum ruins medieval victorian roman egypt
merchant, expert: appraisal appraise valuation valuer accounting accountancy taxes stocks
smart, hunch: guess think deduce deduction reasoning riddle puzzle solve calculate idea understand
memory: remember recall memorise recollect

# Faith
priest: bishop archbishop cardinal pope vicar pastor parson reverend minister chaplain deacon curate padre rabbi imam
  mullah lama guru priestess clergy clergyman evangelist missionary acolyte church temple preacher inquisitor
religious: pious faith godly holy saint saintly christian catholic muslim jewish hindu buddhist puritan quaker believer
  worship pilgrim martyr
monk: friar abbot abbess monastery convent ascetic yogi cloister

# Rank and money
noble: count countess earl viscount marquis marquess duchess baroness baronet emperor empress sultan tsar czar pharaoh
  monarch ruler courtier gentry highborn posh dame sir debutante patrician landowner nobility royalty prince princess
  king queen duke baron lord lady title gentleman
rich: billionaire magnate mogul oligarch industrialist plutocrat loaded moneyed prosperous mansion estate luxury
  philanthropist trust landlord dollars coins treasure salary savings gold inheritance
poor: pauper vagrant vagabond hobo bum skint impoverished indebted starving slum serf slave waif foundling squatter
  busker beggar homeless penniless broke orphan bankrupt unemployed destitute tramp peasant drifter struggling
politician: senator congressman congresswoman governor president councillor councilman statesman mp candidate lobbyist
  chancellor mayor premier campaigner election
diplomat: envoy emissary consul negotiator peacemaker attache ambassador mediator spokesman herald
merchant: businessman businesswoman ceo vendor retailer grocer peddler hawker broker realtor auctioneer pawnbroker
  moneylender financier marketer advertiser saleswoman storekeeper importer capitalist shopkeeper trader entrepreneur
  executive cashier finance commerce investor stockbroker bookkeeping
clerk: typist receptionist assistant administrator registrar auditor taxman steward functionary postman mailman
  secretary bureaucrat official paperwork government organise
famous: superstar notorious infamous renowned legendary eminent vip supermodel idol

# Work
cook, profession: butcher cooking baking baker pastry caterer cuisine confectioner kitchen sommelier brewer vintner
  cheesemaker miller
bartender, profession: barman barmaid barkeep barista waiter waitress publican innkeeper landlady hostess host
  tavernkeeper
servant, profession: maid housemaid housekeeper valet footman nanny babysitter nursemaid cleaner janitor caretaker
  porter concierge bellhop housewife homemaker stewardess
craft, profession: barber hairdresser beautician weaver seamstress dressmaker cobbler shoemaker tanner cooper fletcher
  bowyer glassblower goldsmith silversmith stonemason bricklayer woodworker woodwork joiner leatherworker metalworker
  welder clockmaker toymaker bookbinder printer tattooist craftsman artisan tailor jeweller potter mason smith armourer
  farrier
craft, pastime: knitting crochet embroidery quilting whittling carving origami calligraphy pottery weaving scrapbooking
  modelling
labourer, profession: lumberjack logger woodcutter docker stevedore longshoreman navvy worker farmhand quarryman
  ditchdigger gravedigger roughneck factory builder miner
farmer: rancher herder goatherd cowherd swineherd dairymaid milkmaid ploughman crofter homesteader beekeeper harvest
  crops rustic villager hillbilly redneck
sailor: seaman seafarer deckhand bosun boatswain skipper coxswain midshipman whaler ferryman boatman gondolier
  coastguard admiral nautical ocean rowing kayak canoe yacht submarine mariner seamanship helmsman
drive: trucker cabbie cabby motorist racing racecar rally lorry van jeep automobile motorbike bike bicycle cyclist
  scooter tractor coachman teamster carriage wagon biker wheelman courier
pilot: airman aviatrix aeroplane airplane glider biplane balloon zeppelin cosmonaut spaceman spacer spacecraft rocket
  shuttle starfighter chopper airship drone starship
horse, ride: jockey stablehand groom ostler horseman horsewoman pony stallion cavalier wrangler cowgirl gaucho polo
  equestrian
hunter: huntsman huntress gamekeeper poacher trapper woodsman frontiersman mountainman safari stalker
survival, explorer: survivalist prepper outdoorsman outdoorsy hiker hiking backpacker camping castaway wanderer nomad
  adventurer pioneer voyager traveller prospector wild woods forest desert tundra swamp expedition
fisherman: fishing angler fish trawler
climb: mountaineer mountain alpinist sherpa spelunker steeplejack bouldering cliff rappel abseil caving clamber
swim: swimmer diver scuba surfing snorkelling surfer frogman
craft, fix: stonecutter mend assemble construct forge weld solder carve sew saw nail tools

# Arts and games
musician: drummer drums guitarist pianist violinist fiddler fiddle cellist flautist flute harp harpist lute trumpet
  trumpeter saxophone bagpipes bassist composer conductor dj rapper band orchestra jazz minstrel troubadour skald
  instrument songwriter piano violin circus
singer: vocalist diva soprano tenor choir crooner chanteuse song karaoke opera chant hymn
dancer: ballerina ballet tango waltz showgirl burlesque stripper choreographer geisha
actor: actress thespian theatre theater drama mime puppeteer ventriloquist filmmaker director movie hollywood improv
writer: novelist author playwright screenwriter essayist biographer poetry poem diarist storyteller
artist: drawing sketch illustrator cartoonist designer graffiti portraitist sculpture photography photographer camera
  fashion painter connoisseur cultured aesthete gallery cameraman sculpt tattooed
comedian, charming: funny joke joker humour humorous comic comedy prankster hilarious witty jester clown
sport: tennis golf soccer rugby cricket baseball basketball hockey volleyball skiing skating skateboard snowboard
  bowling olympian sportsman jock quarterback cheerleader footballer sporty gym
acrobat: acrobatic gymnastics trapeze tightrope contortionist flexible limber backflip vault freerunning somersault
  cartwheel flip circus
gambler: blackjack wager betting croupier lottery craps punter poker casino dice roulette
performer, pastime: ventriloquism juggling mimicry conjuring puppetry busking stunt showman entertain recite whistle

# Weapons
gun: musket flintlock blunderbuss carbine handgun sidearm firearm uzi glock colt magnum derringer winchester smg
  machinegun minigun bazooka flamethrower laser blaster phaser raygun taser bullet ammo gunman gunner gunplay
  marksmanship sharpshooter weapon
bow: longbow shortbow arrow bowman longbowman slingshot archery
sword: katana longsword broadsword greatsword shortsword claymore scimitar saber gladius lightsaber kendo swordfight
  swordsmanship swordsman rapier cutlass slash weapon bayonet viking swashbuckler musketeer sabre foil epee swordplay
knife: machete switchblade stiletto dirk cleaver razor shiv kukri sickle
club: baton truncheon cudgel bat cosh flail maul warhammer sledgehammer morningstar quarterstaff nunchaku nunchucks
  bludgeon whip chainsaw crowbar mace
spear: pike halberd polearm glaive trident lance harpoon scythe pitchfork
axe: hatchet battleaxe greataxe pickaxe
punch: boxing fisticuffs fistfight prizefighter headbutt slap scrap scrapper knuckles hit attack beat pummel combat
  pugilist
martial arts, karate: capoeira kungfu wushu ninjutsu krav sensei dojo mma savate taekwondo kickboxer
explosives: explode explosion bomber nitroglycerin semtex landmine detonator pyrotechnics sabotage demolish molotov tnt
  anarchist terrorist gunpowder fireworks
armor, tough: armored kevlar chainmail breastplate helmet bulletproof

# Bodies
strong: muscular muscled buff beefy hefty mighty strapping bodybuilder strongman herculean ripped stocky powerhouse hulk
  weightlifter physique
agile: dexterous dextrous lithe spry sprightly supple catlike adroit speedy balance
tough: resilient durable hardy stout tireless gritty unbreakable weathered survivor vigorous hale
beautiful: pretty gorgeous lovely stunning cute glamorous elegant comely dashing ravishing beauty hunk striking stylish
  fashionable dapper dandy hot adorable
ugly: homely unattractive hideous warts pockmarked hunchback disfigurement misshapen scarface monstrous horrifying
  repulsive birthmark
large, drawback: chubby plump portly fat obese overweight enormous gigantic towering lanky corpulent tall huge
frail, drawback: skinny scrawny thin gaunt puny weakling weedy anaemic unfit emaciated weak
small, drawback: midget dwarfish teen teenager boy girl youngster toddler baby youth schoolboy schoolgirl child kid
  short tiny young
old: aged ancient geriatric pensioner grandmother grandfather grandma grandpa granny elder senior crone wizened
limp, disabled: wheelchair paralysed paraplegic cripple lame prosthetic crutches clubfoot gout disability injured
  wounded
sickly, illness: sick ill unwell invalid diseased consumptive tuberculosis cancer diabetic diabetes epileptic epilepsy
  asthmatic leper leprosy terminal chronic cough hypochondriac fever
bad sight, disabled: blind blindness sightless cataracts monocle squint nearsighted shortsighted eyepatch glasses
deaf, disabled: deaf deafness deafened
shy, drawback: stutter stammer lisp mute tonguetied introverted reclusive antisocial unsociable withdrawn insecure mousy
  reticent taciturn timid bashful
clumsy: klutz uncoordinated bumbling gawky butterfingered oaf inept
observant, notice: perceptive attentive eagle hawkeye eyesight vision eavesdrop overhear sharp astute watch observe spot
sneak: stealthy sneaky creep skulk lurk tiptoe slink furtive shadowy silent prowl tail
sickly, drawback: migraine headache seasick seasickness nausea dizzy fainting ulcer narcolepsy narcoleptic sleepy tired
  exhausted
nightmares, habit: sleepwalker sleepwalking dreams sleepless
smell: scent sniff taste nose
run, fast: jog jogger runner marathon sprinter racer outrun speed
jump: leap vault hop pounce

# Minds and manners
smart: intelligent brainy gifted prodigy shrewd canny knowledgeable analytical logical rational quickwitted resourceful
  inventive creative ingenious wisdom
stupid, drawback: dumb idiot dimwit dull dense moron foolish slowwitted simpleton dunce ignorant
forgetful, drawback: amnesiac dementia alzheimers scatty dreamy disorganised absentminded senile
naive, drawback: optimist optimistic wideeyed unworldly guileless gullible trusting innocent
cynical, drawback: cynic pessimist pessimistic jaded sarcastic sceptical skeptical skeptic dour sullen surly cranky
  curmudgeon misanthrope nihilist atheist worldweary
brave: courageous dauntless gallant plucky bravery valour heroism hero heroine unafraid adventurous gutsy undaunted
coward: cowardly cowardice craven spineless chicken gutless wimpy timorous freeze hesitate flinch petrified civilian
anxious: anxiety jittery jumpy skittish neurotic worried worrier fearful panicky stressed agoraphobia acrophobia
  hydrophobia phobic claustrophobic nervous
trauma: traumatised traumatized depressed depression melancholy sad grieving mourning bereaved brooding gloomy suicidal
  tormented insomnia insomniac nightmare broken widower shellshocked
crazy, paranoid: psycho psychopath sociopath maniac deranged demented nuts bipolar manic unstable schizophrenia paranoia
  delusion hallucination insane mad madness lunatic suspicious eccentric
temper: anger hotheaded hothead enraged furious wrathful irascible quarrelsome belligerent impatient moody bloodthirsty
  wrath volatile
arrogant: haughty conceited pompous smug snobbish snob egotist egotistical narcissist narcissistic braggart boast pride
  prideful condescending rude obnoxious insolent cheeky entitled spoiled spoilt overconfident cocky proud brash hubris
  boastful
reckless: careless impetuous headstrong thrillseeker foolhardy rash wild risky
greedy: greed miser miserly stingy avarice selfish covetous materialistic cheapskate spendthrift shopaholic
obsessed, quirk: jealous jealousy envious envy possessive fixated fixation perfectionist fussy pedantic germaphobe
  compulsive obsession ambitious ambition competitive addicted
vengeful: revenge vengeance vendetta avenger grudge retribution spiteful
lecherous, quirk: lustful lust lecher promiscuous philanderer libertine rake hedonist hedonistic decadent nymphomaniac
lazy: idle slacker slothful sloth indolent layabout procrastinator apathetic
cruel, bully: sadistic ruthless merciless heartless callous vicious evil wicked mean nasty tyrant
principled: generous charitable selfless altruistic kind kindly kindhearted merciful noble righteous virtuous honorable
  truthful trustworthy lawful dutiful patriot patriotic humble vegan nonviolent promise integrity conscience morals
  justice fair gentle vegetarian bushido
empathy: empathic empathetic sympathetic compassionate understanding sensitive caring intuitive tactful
charming, small talk: charismatic likable affable amiable personable cheerful jolly outgoing extrovert gregarious
  sociable talkative chatty chatterbox debonair smooth suave friendly nice
persuade: persuasive eloquent articulate convincing diplomacy diplomatic rhetoric cajole wheedle plead beg flatter
  flattery sway lobby bargain barter haggle argue argument debate reason convince talk speak converse discuss mediate
  advise coax
seduce: seductive seductress temptress flirty flirtatious sultry sensual alluring gigolo escort concubine mistress
  paramour romantic heartbreaker kiss sex love woo vamp prostitute
lie: deceitful deceptive devious sly sneaky crafty wily manipulative scheming duplicitous treacherous betray backstabber
  pretend fibber
intimidate: intimidating threatening menacing fearsome frightening terrify terrorise extort blackmailer interrogation
  glare browbeat
stubborn: obstinate pigheaded dogged persistent relentless resolute steadfast unyielding willful wilful
calm: serene composed patient tranquil unflappable collected peaceful placid cool stoic
curious: nosy inquisitive nosey meddling prying curiosity busybody
leader: leadership chief boss ringleader figurehead foreman commanding bossy authority motivate
lucky: fortunate jammy luck reroll fate serendipity chance karma halfling
unlucky: luckless jinxed unfortunate accursed hexed misfortune hapless doomed loser
intimidate, speech: shout yell roar bellow loud boisterous scream
grumpy: grouchy grouch crabby gruff irritable sulky bitter cantankerous
loner, drawback: boring bland lonely solitary aloof outsider hermit misfit stranger nobody humourless serious cold
  distant
phobia: tarantula spider snake rats insects darkness crowds heights drowning blood clowns enclosed frightened scared
  afraid disgust arachnophobia cockroach bugs
vow, chaste: virgin celibate celibacy chastity abstinent teetotal teetotaler teetotaller sober sobriety fasting
quirk, drawback: messy slob untidy dirty smelly gossipy nagging whiny picky vain vanity mannerism tic twitch fidget odd
  quirky weird strange childish immature rebellious disobedient

# Vices and pasts
alcoholic: vodka gin rum brandy bourbon scotch whiskey tequila absinthe ale mead cider champagne sake moonshine wine
  beer liquor alcohol alcoholism hangover hungover boozer boozy wino sot lush tippler intoxicated inebriated bottle
  binge barfly
addict: weed cannabis marijuana hashish pothead stoner meth crack amphetamine lsd ecstasy opioid opiate narcotic
  painkillers laudanum nicotine tobacco cigar vape chainsmoker coffee druggie dope rehab overdose morphine opium smoking
  hooked
disgraced: dishonored discharged defrocked disbarred cashiered ashamed shamed banished outcast pariah ruined fallen
  disowned discredited blacklisted expelled fired guilt regret remorse sin sinner bastard illegitimate adulterer
  bigamist turncoat renegade mutineer awol affair
fugitive: runaway escaped hiding manhunt pursued refugee stowaway
enemy: nemesis rival rivalry feud foe adversary archenemy bounty
family: brother sister sibling twin son daughter wife husband spouse mum mom dad uncle aunt cousin nephew niece relative
  girlfriend boyfriend fiance fiancee ward dependent parent mother father married pregnant clan kids
friend: buddy pal companion comrade partner associate acquaintance colleague benefactor sponsor guild fraternity
  follower retainer hireling networking
pet, animals: puppy kitten hound wolf parrot hawk falcon monkey rat ferret rabbit bird bear lion tiger tamer creature
  critter livestock cattle sheep
family, drawback: divorced divorce divorcee widow widowed estranged adopted
secret: blackmailed secretive hidden closeted

# Magic and monsters
wizard: sorceress enchantress archmage magus conjuror spellcasting wizardry witchcraft sorcery thaumaturge arcanist
  occultism incantation hex cantrip wicca voodoo shaman druid magical spellbook arcane enchanter quintessence
necromancer: necromancy resurrect resurrection reanimate lich gravecaller
fireball: flame pyromancy pyrokinesis inferno frost ice cryomancy cold thunder storm electrokinesis acid elemental
  elementalist earthquake fire firebolt evocation pyromancer smite firestarter
illusion: illusory mirage hologram glamour phantasm
prophecy, psychic: prophetic prophesy prophet foresee foretell divine diviner precog vision soothsayer astrologer
  palmist oracle seer tarot fortuneteller divination clairvoyant
telepathy: telepathic mindreader mindreading psionics psyker mentalism probe opinions mentalist feelings
exorcist, spell: exorcise exorcism banishment banish
monster, superpower: mummy ghoul skeleton orc ogre goblin troll gargoyle golem minotaur centaur devil fiend imp fae
  faerie fey sprite nymph dryad genie djinn kitsune yeti bigfoot tiefling dragonborn demigod deity abomination eldritch
  revenant banshee zombie undead demon angel fairy alien dragon elf immortal mermaid
vampire: dracula nosferatu vampiric bloodsucker dhampir kindred
werewolf: wolfman lycan lycanthropy garou werecat shapechanger shapeshifting transform lycanthrope changeling skinwalker
  polymorph doppelganger protean morph
ghost, superpower: specter spook apparition haunt poltergeist phantom wraith shade
robot, superpower: cyborg android automaton droid bionic cybernetic cyberware implant mech clone synthetic
superhuman, superpower: superhero supervillain metahuman mutation superpowers superpowered
flight, superpower, levitate: wings winged hover soar levitation
teleport: teleportation teleporter wormhole portal blink gate apparate
invisibility: invisible cloaking vanish
spell, curse: curse cursing hexing voodoo bewitch enchant enchantment charm ritual rite rune blessing bless miracle
  banishing conjure conjuration
potions, spell: potion elixir philter alchemy alchemical brew tonic
seance, spell: seance medium spiritualism spirits ouija afterlife
hypnotist, mind control: hypnotism hypnosis hypnotise hypnotic mesmerism mesmerize brainwash dominate
immortal, superpower: immortality ageless undying eternal invulnerable invincible regeneration reincarnation
force field, superpower: forcefield barrier
clairvoyance, superpower: xray farsight scrying astral esp
time machine, superpower: timetravel chronomancer chronomancy

# Others
allergy: pollen garlic
animals: wildlife naturalist beasts tame
archaeologist: artifacts excavate egyptologist antiquarian fossils
bluff: charlatan scam deception blag trickster scoundrel
bodyguard: protect guardian intercept sacrifice defend
burglar: housebreaker bypass
carouse: socialise nightlife
charming: personality confident
chemist: compounds analyse reagents distil
codes: decode decipher encrypt cryptanalyst enigma
coroner: pathologist corpse mortician undertaker dissect morgue anatomy
craft: sculptor bricklaying tattoo sculpt rebuild
discipline: restraint diligent
disguise: costume mask makeup incognito
fix: maintenance restore watchmaker
forgetful: scatterbrained distracted daydreamer ditzy vague dotty confused airhead oblivious
haggle: discount sell shopping pedlar price
hate: prejudice bigot intolerant racist loathe despise xenophobe contempt
history: antiquarian chronicle genealogy
interrogate: confession interview grill suspect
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
rage: frenzy bloodlust viking rampage
research: archives study records bookworm
ride: saddle rodeo horsemanship gallop cowhand
scientist: naturalist microbes anatomy ecology germs evolution dinosaur planet
shy: wallflower recluse
speech: sermon demagogue agitator revolutionary
summon: conjurer pact pentagram minion cultist
surgeon: operation stitch scalpel sawbones suture
survival: outdoors bushcraft jungle arctic
tactics: lieutenant warlord
tracking: trail follow spoor bloodhound pursue
underworld: gang
