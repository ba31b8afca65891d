# What a player might type to find each entry, the most fitting first. A search finds plurals and tenses by itself.
entries:
  # Attributes
  appearance: [beautiful, handsome, attractive, good looking, gorgeous, cute, model, sexy, stunning, glamorous,
    comeliness, face, hot, elegant, APP, beauty, good looks, fashion, well dressed, style, looks]
  courage: [brave, fearless, bold, nerve, guts, daring, heroic, valiant, morale, sanity, daredevil, intrepid,
    firefighter, resist fear, nerves of steel, strong stomach, unflappable, sane]
  discipline: [self control, composure, patient, stoic, calm, focus, restraint, resist temptation, level headed, monk,
    military, steady, diligent, hard working, organised, concentration, willpower, cool headed, poker face, serious,
    punctual, careful, cautious, strict, stern, mature, deadpan, emotionless, expressionless]
  endurance: [tough, constitution, health, hit points, hardy, fit, resilient, sturdy, soak, vitality, robust, marathon,
    tank, rugged, CON, armour, stamina, healthy, pain tolerance, high pain threshold, hard to kill, immune system,
    iron stomach, hold breath, resist poison, dwarf, thick skinned, HP, hardened]
  intelligence: [smart, clever, genius, brains, bright, logic, wits, brilliant, memory, reason, nerd, scholar, cunning,
    wise, INT, IQ, think, quick witted, problem solving, learn, educated, puzzle, calculate]
  numina: [mana, magic, energy, power points, spell points, psychic, chi, essence, wizard, mage, supernatural, fuel,
    spell slots]
  perception: [notice, observant, alert, spot hidden, awareness, keen senses, listen, sharp eyed, search, vigilant,
    lookout, smell, wisdom, scout, see, look, hear, find, eyesight, taste, light sleeper, eagle eyed, sixth sense,
    danger sense, intuition, lip reading, eavesdrop, sight, watch, recognise]
  precision: [dexterity, aim, accurate, steady hands, coordination, deft, marksman, to hit, finesse, sniper,
    nimble fingers, DEX, precise]
  presence: [charisma, charming, personality, persuade, leader, social, magnetic, confident, commanding, likeable,
    influence, manipulation, CHA, cheerful, funny, popular, charm, persuasion, people person, sense of humour, talk,
    expression, intense, people skills, social skills]
  reflexes: [agile, quick, fast, speed, initiative, nimble, react, dexterity, dodge, swift, graceful, acrobat,
    quick draw, balance, flexible, catch, elf]
  strength: [strong, muscle, brawny, lift, carry, burly, might, powerful, big, brute, bodybuilder, barbarian, labourer,
    giant, STR, large, push, pull, heavy lifting, break down door, manual labour, orc, dig, size]
  will: [determined, stubborn, resolve, mental strength, psychic defence, spirit, grit, strong minded, resist magic,
    tenacious, POW, willpower, iron will, strong willed, independent, faith, never gives up, saving throw]

  # Skills
  academics: [scholar, professor, teacher, history, lore, knowledge, student, librarian, occult, religion, theology,
    philosophy, priest, politics, humanities, books, folklore, economics, anthropology, arcana, expert, teach, study,
    literature, social studies, political science, art history, sociology, archaeology, geography, well read,
    monster lore, research, critic]
  animal-handling: [animals, pet, dog, trainer, tame, vet, beastmaster, zookeeper, falconer, shepherd, farmer, rancher,
    animal ken, horse whisperer, cat, druid, animal trainer, animal lover, animal companion, familiar, dog walker,
    horse, beast master]
  athletics: [run, jump, sprint, sport, athlete, acrobat, parkour, gymnast, fitness, chase, football, leap, catch, jock,
    flee, physical education, track and field, free running, ball games, exercise, dance, ski, personal trainer,
    messenger, ice hockey, ice skating]
  basic-education: [school, general knowledge, common knowledge, read, write, literacy, arithmetic, trivia,
    native language, maths, common sense, graduate, english, high school, current events, news]
  boating: [sailor, ship, sail, captain, pirate, navy, row, canoe, yacht, fisherman, seamanship, helmsman, submarine,
    kayak, mariner, sea]
  brawl: [punch, fight, unarmed, boxer, fist, martial arts, kick, karate, kung fu, hand to hand, bar fight, bouncer,
    thug, monk, street fighter, bruiser, self defence, martial artist, cage fighter, muay thai, black belt,
    dirty fighting, hit, beat up, boxing, attack]
  break-fall: [fall, land, tumble, roll, stuntman, acrobat, parachute, parkour, judo, feather fall, catfall, skydive]
  build-repair: [mechanic, engineer, fix, inventor, tinker, craft, electrician, technician, gadgets, blacksmith,
    carpenter, machines, handyman, plumber, gunsmith, robots, mend, artificer, weld, radio, make, electronics, DIY,
    jury rig, construction, smith, mad scientist, design]
  carousing: [party, drink, socialise, mingle, bartender, pub, small talk, charm, friendly, etiquette, socialite,
    schmooze, nightlife, gossip, make friends, tavern, polite, manners, hold liquor, social butterfly,
    life of the party, eat, high society]
  climbing: [mountaineer, scale, rope, cliff, rappel, abseil, cat burglar, walls, rock climber, caving, clamber,
    heights]
  computers: [hacker, programmer, coding, software, cyber, internet, tech, geek, netrunner, developer, database,
    sysadmin, gamer, decker, laptop, video games, information technology, web design, social media, data analyst,
    artificial intelligence, computer science]
  demolitions: [explosives, bomb, dynamite, blow up, defuse, sapper, saboteur, bomb squad, mines, blast, C4, miner,
    arson, detonate]
  driving: [car, driver, getaway, chauffeur, truck, motorcycle, biker, taxi, racer, vehicle, wheelman, tank, bus,
    car chase, courier, bus driver, bicycle, train, heavy machinery, race car, stunt driver]
  empathy: [persuade, read people, insight, sense motive, psychology, detect lies, therapist, counsellor, diplomat,
    negotiate, compassionate, convince, psychiatrist, listener, caring, social worker, body language, persuasion, kind,
    help, bedside manner, emotional intelligence, lie detector, bargain, hypnotist, customer service]
  evade: [dodge, duck, avoid, defence, take cover, sidestep, armor class, slippery, nimble, escape, reflex save, parry,
    block, defend]
  firearms: [gun, shoot, soldier, pistol, rifle, sniper, marksman, archer, bow, army, gunslinger, hunter, shotgun,
    military, mercenary, marine, ranged, revolver, assassin, cowboy, machine gun, special forces, crossbow, artillery,
    cannon, heavy weapons, laser, target shooting, pepper spray]
  hobby: [music, artist, singer, dancer, cook, actor, painter, musician, writer, perform, guitar, photography, gambling,
    chess, gardening, bard, poet, pastime, sewing, entertainer, craft, comedian, art, draw, performance, performer,
    sing, board games, video games, collector, creative writing, stand up, cards, fortune teller, gambler, court jester,
    tell stories, street artist, flower arranging, model trains]
  intimidation: [threaten, scare, bully, interrogate, menace, frighten, torture, thug, enforcer, coerce, bouncer,
    gangster, scary, imposing, bad cop, intimidate, cruel, debt collector, loan shark, drill sergeant, extortion]
  investigation: [detective, clues, research, sleuth, police, private eye, forensics, journalist, reporter, search,
    deduce, cop, evidence, mystery, library use, inspector, solve, FBI, crime scene, find, gather information,
    private investigator, question]
  languages: [linguist, translator, interpreter, foreign, bilingual, polyglot, speak, french, spanish, german, chinese,
    arabic, sign language, tongue, immigrant, traveller]
  law: [lawyer, attorney, judge, legal, court, barrister, solicitor, prosecutor, police, contracts, justice, trial,
    paralegal, sheriff, bureaucracy]
  leadership: [leader, command, officer, captain, inspire, rally, speech, politician, boss, sergeant, preacher, orator,
    manager, general, public speaking, activist, teamwork, organise, administration, teach, debate, project manager]
  lock-picking: [burglar, thief, locksmith, safecracker, break in, rogue, thieves tools, open door, heist, larceny,
    unlock, robber, handcuffs, criminal, bank robber]
  medicine: [doctor, medic, nurse, heal, first aid, surgeon, physician, paramedic, diagnose, bandage, hospital, cure,
    pharmacist, coroner, dentist, vet, disease, wounds, autopsy, cleric, drugs, pharmacy, poison, illness, anatomy, CPR,
    surgery, life saver]
  meditation: [calm, zen, yoga, monk, pray, mindfulness, focus, trance, concentrate, inner peace, mystic, relax, nun,
    hermit]
  melee: [sword, knife, axe, club, fencing, warrior, knight, fighter, spear, blade, dagger, katana, samurai, staff,
    stab, duel, hammer, shield, barbarian, ninja, parry, weapon, whip, swordsman]
  navigation: [maps, compass, navigator, directions, explorer, guide, scout, cartography, orienteering, pathfinder,
    charts, never lost, stars, surveyor]
  piloting: [fly, pilot, plane, aviator, helicopter, jet, aircraft, astronaut, spaceship, air force, airship, drone,
    ace, starship]
  power: [magic, spellcasting, wizard, psychic, superpower, sorcerer, mage, witch, psionics, cast spells, superhero,
    warlock, channel, mutant, spellcraft]
  professional-skill: [job, career, trade, occupation, profession, business, merchant, accountant, chef, farmer, clerk,
    banker, salesman, firefighter, waiter, butler, shopkeeper, soldier, priest, journalist, servant, work,
    administration, flight attendant, real estate, estate agent, civil servant, office worker, marketing, sell, buy,
    haggle, cook, postal worker, taxi driver, social worker, labourer, bartender, performer, artisan, tax collector,
    air traffic controller, apprentice, town crier, tour guide, fire fighter, typing, employee, volunteer, trainee,
    business owner, owner]
  riding: [horse, cowboy, cavalry, mount, jockey, equestrian, saddle, knight, rodeo, horsemanship, gallop, rancher]
  science: [scientist, physics, chemist, biologist, mathematics, laboratory, researcher, geology, astronomy,
    archaeologist, botany, genetics, professor, codes, zoology, experiment, alchemist, poison, cryptography,
    marine biologist, earth science, maths, forensic science, rocket science, nature, plants, weather]
  security: [alarms, traps, surveillance, guard, infiltrate, heist, burglar, cameras, bodyguard, spy, break in,
    disable device, bypass, wiretap, security guard, night watch, protect, search person, electronics]
  seduction: [flirt, charm, sexy, romance, femme fatale, lover, tempt, allure, sex appeal, casanova, courtesan,
    womaniser, date, honey trap, seduce]
  sleight-of-hand: [pickpocket, steal, thief, magician, card tricks, palm, shoplift, juggle, cheat, conceal, filch,
    legerdemain, card sharp, illusionist, escape artist, theft, pick pocket, magic tricks, stage magician, slip bonds,
    smuggle, light fingered, untie]
  stealth: [sneak, hide, silent, ninja, spy, shadow, assassin, rogue, camouflage, tail, ambush, prowl, infiltrate,
    thief, quiet, unseen, move silently, blend in, crawl, hit man, backstab, sneak attack]
  strategy: [tactics, general, plan, commander, mastermind, military, warfare, chess, officer, battle, logistics,
    scheme, army, colonel]
  streetwise: [criminal, underworld, gang, black market, mafia, gangster, fence, drug dealer, smuggler, fixer,
    street smart, haggle, hustler, convict, rumours, urchin, mobster, local knowledge, loan shark, street kid, scrounge,
    bribe, beg, crime boss, drug lord]
  subterfuge: [lie, liar, bluff, deceive, con artist, disguise, fast talk, spy, trick, swindler, impersonate,
    undercover, grifter, manipulate, poker face, forgery, fraud, secret agent, forger, acting, double agent,
    fake identity, silver tongue, costume, cheat, snake oil, mimic]
  survival: [wilderness, outdoors, camp, forage, hunter, ranger, bushcraft, fishing, explorer, scout, nature, woodsman,
    jungle, arctic, trapper, nomad, herbalist, scavenge, make fire, find food, hunt, hiking, herbs, park ranger,
    dungeoneering]
  swimming: [swim, diver, scuba, lifeguard, water, underwater, surfer, snorkel, frogman, float, drown, scuba diving,
    hold breath, deep sea diver]
  throw: [grenade, throwing knife, javelin, hurl, toss, darts, shuriken, pitcher, boomerang, sling, baseball, lasso]
  tracking: [hunter, trail, footprints, bounty hunter, ranger, scout, follow, pursue, spoor, manhunt, bloodhound, stalk,
    poacher]
  wrestling: [grapple, judo, pin, choke, hold, restrain, tackle, jujitsu, subdue, takedown, sumo, MMA, arrest, grab]
  write-in-skill: [custom skill, other, homebrew, own skill, new skill, invent, anything else, unlisted, make up]

  # Advantages
  ambidextrous: [both hands, left handed, off hand, two handed, either hand, southpaw, switch hitter, dual wield]
  contacts: [ally, friend, informant, connections, network, patron, mentor, source, favours, insider, well connected,
    sidekick, family, snitch, backer, best friend, secret society, old friend, friends in high places, follower, union,
    help]
  dual-wield: [two weapons, two guns, akimbo, twin blades, two weapon fighting, two swords, double attack, gunslinger,
    florentine]
  eidetic-memory: [photographic memory, total recall, remember, never forgets, memorise, savant, keen mind,
    perfect memory, prodigy]
  fame: [famous, celebrity, reputation, star, renown, popular, status, idol, influencer, rock star, hero, well known,
    legend, royal]
  wealth: [rich, money, millionaire, heir, heiress, fortune, cash, income, noble, aristocrat, tycoon, resources,
    credit rating, billionaire, playboy, affluent, upper class, trust fund, old money, well off, landowner]
  write-in-advantage: [custom advantage, lucky, merit, perk, feat, talent, edge, gift, night vision, danger sense, rank,
    immunity, boon, other, homebrew, luck, darkvision, sixth sense, sense of direction, fast healer, alternate identity,
    hideout, legal immunity, longevity, natural weapons, claws, fangs, spare time, safe house]

  # Disadvantages
  addiction: [drinks, drunk, alcoholic, addict, drunkard, drinker, drugs, junkie, smoker, booze, habit, dependency,
    cocaine, heroin, whisky, cigarettes, withdrawal, vice, caffeine, pills, chain smoker, drug addict, drinking problem,
    sweet tooth, substance abuse]
  allergy: [allergic, asthma, hay fever, intolerance, weakness, vulnerable, kryptonite, sneeze, peanuts, silver, sickly,
    bane, sunlight]
  aura: [creepy, uncanny, eerie, spooky, weird, unsettling, cursed, strange, marked, weirdness magnet, sinister,
    otherworldly]
  code-of-honor: [honourable, vow, oath, honest, pacifist, principled, moral, chivalry, loyal, paladin, religious,
    ethics, bushido, duty, devout, idealist, alignment, kind, law abiding, sense of duty, do gooder, good hearted,
    never lies, never kills, lawful good, true believer, faithful, chaste, truthful, protective, good]
  compulsion: [obsessive, habit, OCD, kleptomaniac, gambler, urge, ritual, quirk, superstitious, greedy, hoarder,
    pyromaniac, glutton, perfectionist, vain, impulsive, lecherous, bad habit, compulsive liar, neat freak,
    control freak, trouble maker, show off, eating disorder]
  curiosity: [curious, nosy, inquisitive, snoop, meddle, pry, busybody, reckless, explorer, must know, thrill seeker,
    adventurous]
  dark-secret: [disgraced, shame, past, guilty, scandal, traitor, deserter, murderer, fugitive, secret identity,
    double life, blackmail, exile, skeleton in the closet, dishonoured, impostor, criminal record, black sheep,
    troubled past, dark past, bad reputation, serial killer, mysterious, corrupt, fired, secretive]
  deformity: [ugly, scar, disfigured, hunchback, burned, hideous, missing limb, amputee, birthmark, mutation, maimed,
    freak, one arm, grotesque, missing leg, wooden leg, peg leg, one leg, one hand, missing arm, limp, albino, disabled]
  driving-goal: [obsessed, revenge, ambition, quest, mission, vendetta, fanatic, zealot, crusade, driven, vengeful,
    single minded, destiny, workaholic]
  enemy: [nemesis, rival, hunted, wanted, foe, feud, fugitive, outlaw, stalker, on the run, bounty, pursued, archenemy,
    grudge]
  hard-of-hearing: [deaf, hearing aid, bad ears, tinnitus, hearing loss, mishear, old, elderly, cannot hear]
  hatred: [hate, prejudice, bigot, intolerant, racist, grudge, loathe, despise, bitter, xenophobe, contempt, snob]
  nightmares: [bad dreams, insomnia, PTSD, trauma, haunted, night terrors, flashbacks, sleepless, shell shock, veteran,
    tormented, grief]
  phobia: [afraid, fear, scared, coward, terrified, claustrophobia, heights, spiders, panic, anxious, dread, squeamish,
    snakes, vertigo, fear of heights, afraid of the dark, fear of water, fear of flying, fire, death, panic attacks,
    scared of dogs]
  poor-vision: [blind, glasses, short sighted, nearsighted, bad eyes, one eye, eyepatch, myopic, spectacles, bad sight,
    colour blind, cannot see, bad eyesight, long sighted, night blind]
  shy: [timid, introvert, awkward, stage fright, bashful, quiet, loner, social anxiety, nervous, stutter, meek,
    wallflower, recluse, lone wolf, speech impediment, low self esteem, socially awkward]
  temper: [angry, rage, hothead, berserk, short fuse, violent, irritable, fury, wrath, grumpy, aggressive, volatile,
    bad tempered, hot tempered, anger issues, short tempered, impatient, mood swings]
  write-in-disadvantage: [flaw, poor, weakness, handicap, drawback, hindrance, debt, unlucky, clumsy, limp, bad leg,
    illiterate, gullible, arrogant, lazy, amnesia, mute, paranoid, illness, other, crazy, cynical, forgetful, frail,
    naive, stupid, small, disabled, absent minded, bad back, bad luck, split personality, mental illness, overconfident,
    out of shape, chronic pain, dependents, responsibilities, bad memory, memory loss, accident prone, cannot read,
    cannot swim, social stigma, weak heart, delusional, slow, sleepy, young, large, dwarf, old age, boring, little,
    delicate, trusting, heavy sleeper, low status, lower class, no money, heart disease, heart attack, bad heart,
    big family, obligation, tremor, dyslexic, cold]

  # Powers
  write-in-power: [spell, magic, superpower, psychic, telepathy, telekinesis, fireball, flight, invisibility, teleport,
    shapeshift, mind control, healing touch, vampire, werewolf, necromancer, summon, illusion, lightning, regenerate,
    ghost, monster, superhuman, prophecy, exorcist, mind reading, time travel, x ray vision, super strength,
    super speed, force field, walk through walls, talk to animals, see ghosts, breathe underwater, control weather,
    raise dead, see the future, curse, alien, robot, fly, claws, shape shifter]

# Offered when nothing matches.
write_ins: [professional-skill, write-in-skill, write-in-advantage, write-in-disadvantage, write-in-power]

gear_groups:
  melee-weapons: [close combat, fight]
  ranged-weapons: [shoot, missile]
  armor: [protection, defence, clothes]

gear:
  brass-knuckles: [knuckleduster, brawler]
  baseball-bat: [club, baton, stick, staff]
  crowbar: [pry bar, pipe, burglar]
  flail: [mace, morning star]
  great-maul: [hammer, sledgehammer]
  knife: [dagger, switchblade, blade]
  spear: [lance, pike, polearm]
  sword-thrust: [rapier, blade]
  sword-slash: [sabre, katana, machete, blade]
  large-sword-thrust: [greatsword, claymore, blade]
  large-sword-slash: [greatsword, claymore, blade]
  bow: [archer, arrows, longbow]
  shuriken: [throwing star, ninja]
  handgun-small: [pistol, gun, derringer, firearm]
  handgun: [pistol, gun, revolver, sidearm, firearm, police]
  handgun-large: [pistol, gun, magnum, firearm]
  rifle: [gun, sniper, hunter, firearm]
  shotgun: [gun, firearm]
  assault-rifle: [machine gun, gun, soldier, firearm]
  grenade-frag: [bomb, explosive]
  taser: [stun gun, nonlethal]
  leather-jacket: [coat]
  chain-mail: [hauberk, knight]
  kevlar-vest: [bulletproof, flak jacket]
  swat-team-full-body-armor: [riot gear, police, bulletproof]
  backpack: [bag, rucksack, satchel]
  binoculars: [telescope, spyglass, scout]
  camera: [photograph, journalist]
  canteen: [water bottle, flask]
  deck-of-cards: [poker, tarot, gambler]
  fine-clothes: [suit, dress, gown, noble]
  hip-flask: [drink, whisky, alcoholic]
  holy-symbol: [cross, crucifix, rosary, priest]
  lighter: [matches, fire, tinderbox]
  mobile-phone: [cellphone, smartphone]
  musical-instrument: [guitar, violin, musician]
  notebook-and-pen: [paper, pencil, diary, writer]
  rations: [food, meal, provisions]
  sleeping-bag: [bedroll, blanket, tent, camp]
  uniform: [clothes, soldier, police]
  watch: [clock, time]
  bandages: [first aid, medic, heal]
  candles-and-chalk: [ritual, occult, wizard]
  climbing-gear: [grappling hook, harness, pitons]
  dark-clothes: [sneak, cloak, burglar]
  disguise-kit: [makeup, wig, mask, spy]
  handcuffs: [manacles, restraints, police]
  laboratory-kit: [scientist, chemistry, microscope]
  laptop: [computer, hacker]
  lockpicks: [thieves tools, burglar, thief]
  magnifying-glass: [detective, lens]
  reference-books: [scholar, encyclopedia, tome]
  two-way-radio: [walkie talkie, communicator]
  bottle-of-booze: [whisky, drink, alcohol, beer, wine, liquor, flask]
  flashlight: [torch, lamp, lantern, light]
  medical-kit: [first aid, bandages, medic, doctor, medkit, heal]
  tool-kit: [toolbox, mechanic, wrench, spanner]
