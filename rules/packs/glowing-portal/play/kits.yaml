# The book has no kits, so these are Pointwright's own. To let them stack, each costs 40 Attribute points and 50 Skill
# points at most. Those under Powers need a campaign that gives Power points.
kits:
  - name: Medic
    group: Trades
    summary: You treat the wounded where they fall, and keep your nerve while you do.
    keywords: [
      medic, doctor, nurse, paramedic, healer, corpsman, physician, first aid, bandage, heal, wound, hospital,
      ambulance, stretcher bearer, orderly, midwife, medical, medicine, emt, cleric, pharmacist]
    picks:
      - {trait: medicine, subject: General, level: 5}
      - {trait: intelligence, level: 4}
      - {trait: courage, level: 4}
      - {trait: medicine, subject: Surgery, level: 2}
      - {trait: science, subject: Biology, level: 2}
      - {trait: basic-education, level: 2}
    suggests: [medicine, empathy, perception, precision, discipline, evade, driving, contacts]
    gear: [medical-kit, bandages]

  - name: Surgeon
    group: Trades
    summary: You have the training and the steady hands to operate.
    keywords: [
      surgeon, doctor, sawbones, operate, operation, scalpel, surgical, coroner, pathologist, mortician, undertaker,
      anatomy, anatomist, dentist, hospital, consultant]
    picks:
      - {trait: medicine, subject: Surgery, level: 5}
      - {trait: intelligence, level: 4}
      - {trait: precision, level: 4}
      - {trait: medicine, subject: General, level: 3}
      - {trait: basic-education, level: 3}
    suggests: [medicine, science, discipline, perception, empathy, wealth]
    gear: [medical-kit, bandages, knife]

  - name: Soldier
    group: Trades
    summary: You shoot straight, keep your head down and can march all day.
    keywords: [
      soldier, army, military, veteran, infantry, trooper, marine, sergeant, corporal, mercenary, rifleman, commando,
      legionnaire, war, fighter, warrior, gun, rifle, shoot, deserter]
    picks:
      - {trait: firearms, subject: Assault weapons, level: 4}
      - {trait: precision, level: 4}
      - {trait: endurance, level: 4}
      - {trait: courage, level: 4}
      - {trait: evade, level: 2}
      - {trait: firearms, subject: Common firearms, level: 1}
    suggests: [evade, brawl, athletics, stealth, navigation, throw, discipline, reflexes, strength, contacts]
    gear: [assault-rifle, knife, uniform, canteen]

  - name: Burglar
    group: Trades
    summary: You get past locks and alarms without being seen.
    keywords: [
      burglar, thief, rogue, robber, safecracker, housebreaker, cat burglar, heist, steal, rob, break in, lockpick,
      locksmith, sneak, stealth, criminal, jewel thief, bank robber]
    picks:
      - {trait: lock-picking, level: 4}
      - {trait: stealth, level: 3}
      - {trait: precision, level: 4}
      - {trait: reflexes, level: 4}
      - {trait: security, level: 2}
      - {trait: climbing, level: 2}
    suggests: [security, streetwise, evade, sleight-of-hand, break-fall, perception, athletics, contacts]
    gear: [lockpicks, dark-clothes, crowbar, flashlight, rope]

  - name: Scholar
    group: Trades
    summary: You know history and old languages, and where to look up the rest.
    keywords: [
      scholar, professor, academic, student, librarian, historian, teacher, researcher, sage, bookworm, scribe,
      archivist, tutor, lecturer, university, study, read, book, learned, clever, nerd, smart, expert, history,
      research, philosopher]
    picks:
      - {trait: academics, subject: History, level: 5}
      - {trait: intelligence, level: 5}
      - {trait: investigation, subject: Research, level: 2}
      - {trait: basic-education, level: 3}
      - {trait: languages, subject: Latin, level: 3}
    suggests: [academics, languages, investigation, eidetic-memory, discipline, perception, science]
    gear: [reference-books, notebook-and-pen, magnifying-glass]

  - name: Detective
    group: Trades
    summary: You read a crime scene, and can tell when a witness is lying.
    keywords: [
      detective, private eye, investigator, sleuth, inspector, gumshoe, investigate, clue, murder, mystery, solve,
      deduce, noir, inquisitive, inquisitor, forensic, crime scene]
    picks:
      - {trait: investigation, subject: Crime scenes, level: 4}
      - {trait: intelligence, level: 4}
      - {trait: perception, level: 4}
      - {trait: empathy, level: 2}
      - {trait: streetwise, level: 1}
    suggests: [empathy, streetwise, stealth, firearms, law, intimidation, contacts, subterfuge]
    gear: [magnifying-glass, notebook-and-pen, camera]

  - name: Police Officer
    group: Trades
    summary: You know the law and the streets, and can make an arrest.
    keywords: [
      police, policeman, policewoman, cop, constable, sheriff, deputy, marshal, lawman, watchman, city watch, patrol,
      arrest, bobby, gendarme, warden, customs, fbi]
    picks:
      - {trait: professional-skill, subject: Police officer, level: 4, cost: moderate, based_on: perception}
      - {trait: perception, level: 4}
      - {trait: precision, level: 4}
      - {trait: firearms, subject: Common firearms, level: 2}
      - {trait: law, subject: Criminal, level: 2}
      - {trait: wrestling, level: 2}
    suggests: [intimidation, streetwise, driving, investigation, evade, courage, contacts]
    gear: [handgun, kevlar-vest, taser, handcuffs, uniform, two-way-radio]

  - name: Spy
    group: Trades
    summary: You lie without a flicker, and follow people unseen.
    keywords: [
      spy, secret agent, espionage, undercover, infiltrator, infiltrate, operative, mole, informant, double agent,
      intelligence, spook, disguise, codebreaker, cipher, eavesdrop, cia]
    picks:
      - {trait: subterfuge, level: 4}
      - {trait: stealth, level: 3}
      - {trait: presence, level: 4}
      - {trait: perception, level: 4}
      - {trait: discipline, level: 4}
      - {trait: languages, subject: Russian, level: 4}
      - {trait: security, level: 1}
    suggests: [empathy, security, lock-picking, firearms, seduction, evade, contacts, languages]
    gear: [disguise-kit, camera, dark-clothes, binoculars]

  - name: Con Artist
    group: Trades
    summary: You make friends quickly, and leave with their money.
    keywords: [
      con artist, conman, con man, swindler, grifter, charlatan, fraud, trickster, liar, hustler, scammer, cheat, bluff,
      deceive, trick, impostor, imposter, forger, scoundrel, smooth talker, lie, forgery, smooth talking]
    picks:
      - {trait: subterfuge, level: 5}
      - {trait: presence, level: 5}
      - {trait: carousing, level: 2}
      - {trait: empathy, level: 1}
      - {trait: sleight-of-hand, level: 1}
    suggests: [empathy, streetwise, seduction, appearance, perception, sleight-of-hand, contacts]
    gear: [fine-clothes, deck-of-cards]

  - name: Diplomat
    group: Trades
    summary: You read the room and win it over, in more than one language.
    keywords: [
      diplomat, ambassador, envoy, negotiator, emissary, consul, mediator, courtier, negotiate, persuade, convince,
      face, tactful, embassy, peacemaker, interpreter, translator]
    picks:
      - {trait: empathy, level: 4}
      - {trait: presence, level: 5}
      - {trait: carousing, level: 2}
      - {trait: languages, subject: French, level: 4}
    suggests: [leadership, subterfuge, languages, law, perception, discipline, contacts]
    gear: [fine-clothes, notebook-and-pen, watch]

  - name: Politician
    group: Trades
    summary: You rally a crowd, and tell it what it wants to hear.
    keywords: [
      politician, senator, mayor, councillor, councilor, orator, activist, agitator, revolutionary, rebel, demagogue,
      leader, governor, speech, campaign, election, union, rabble rouser, public speaking, cult leader]
    picks:
      - {trait: leadership, level: 5}
      - {trait: presence, level: 5}
      - {trait: subterfuge, level: 2}
      - {trait: carousing, level: 2}
      - {trait: academics, subject: Current events, level: 2}
    suggests: [fame, contacts, empathy, law, appearance, intelligence]
    gear: [fine-clothes, watch]

  - name: Lawyer
    group: Trades
    summary: You know the law and can argue anyone's side of it.
    keywords: [
      lawyer, attorney, barrister, solicitor, advocate, judge, magistrate, prosecutor, counsel, notary, legal, court,
      trial, argue, paralegal, jurist]
    picks:
      - {trait: law, subject: Criminal, level: 5}
      - {trait: intelligence, level: 4}
      - {trait: presence, level: 4}
      - {trait: empathy, level: 2}
      - {trait: subterfuge, level: 2}
      - {trait: basic-education, level: 3}
    suggests: [law, investigation, leadership, intimidation, contacts, wealth]
    gear: [reference-books, fine-clothes, notebook-and-pen]

  - name: Journalist
    group: Trades
    summary: You dig out the facts, and get people to talk.
    keywords: [
      journalist, reporter, writer, author, editor, photographer, correspondent, columnist, blogger, press, news,
      newspaper, interview, scoop, gossip, nosy, novelist]
    picks:
      - {trait: investigation, subject: Research, level: 4}
      - {trait: intelligence, level: 4}
      - {trait: perception, level: 4}
      - {trait: carousing, level: 2}
      - {trait: academics, subject: Current events, level: 3}
    suggests: [empathy, subterfuge, streetwise, contacts, presence, courage, stealth]
    gear: [notebook-and-pen, camera]

  - name: Merchant
    group: Trades
    summary: You buy low, sell high and can tell what a customer will pay.
    keywords: [
      merchant, trader, shopkeeper, dealer, pedlar, peddler, salesman, saleswoman, businessman, businesswoman, banker,
      broker, entrepreneur, accountant, haggle, bargain, buy, sell, shop, market, business, finance, clerk]
    picks:
      - {trait: professional-skill, subject: Trader, level: 5, cost: cheap, based_on: presence}
      - {trait: presence, level: 4}
      - {trait: intelligence, level: 4}
      - {trait: empathy, level: 2}
      - {trait: subterfuge, level: 2}
      - {trait: science, subject: Economics, level: 2}
    suggests: [wealth, contacts, carousing, streetwise, law, languages]
    gear: [notebook-and-pen, fine-clothes, watch]

  - name: Scientist
    group: Trades
    summary: You know the theory, and how to test it.
    keywords: [
      scientist, physicist, chemist, mathematician, biologist, boffin, science, laboratory, lab, experiment, researcher,
      astronomer, genius, egghead, theory, maths, math, professor, biology, physics, chemistry, geologist, zoologist,
      alchemist, poison, mad scientist]
    picks:
      - {trait: science, subject: Physics, level: 5}
      - {trait: intelligence, level: 5}
      - {trait: science, subject: Mathematics, level: 4}
      - {trait: science, subject: Chemistry, level: 3}
      - {trait: basic-education, level: 3}
      - {trait: investigation, subject: Research, level: 1}
    suggests: [science, computers, build-repair, investigation, eidetic-memory, discipline, perception]
    gear: [laboratory-kit, reference-books, notebook-and-pen]

  - name: Mechanic
    group: Trades
    summary: You build and mend machines, and can drive what you mend.
    keywords: [
      mechanic, engineer, tinker, tinkerer, inventor, machinist, handyman, repair, fix, mend, build, engine, machine,
      garage, artificer, technician, electrician, blacksmith, gadget, robot, plumber, carpenter]
    picks:
      - {trait: build-repair, subject: Mechanics, level: 5}
      - {trait: intelligence, level: 4}
      - {trait: precision, level: 4}
      - {trait: build-repair, subject: Electronics, level: 3}
      - {trait: driving, subject: Cars, level: 2}
    suggests: [build-repair, science, lock-picking, demolitions, strength, perception]
    gear: [tool-kit, crowbar]

  - name: Hacker
    group: Trades
    summary: You break into computers, and know how they are guarded.
    keywords: [
      hacker, programmer, coder, computer, software, hack, netrunner, decker, cyberpunk, geek, techie, sysadmin,
      electronics, internet, developer, cyber]
    picks:
      - {trait: computers, subject: Security, level: 5}
      - {trait: intelligence, level: 5}
      - {trait: computers, subject: Software, level: 3}
      - {trait: security, level: 2}
      - {trait: science, subject: Cryptology, level: 2}
    suggests: [computers, build-repair, investigation, security, streetwise, contacts]
    gear: [laptop, mobile-phone]

  - name: Bomb Expert
    group: Trades
    summary: You set explosives, and make other people's safe.
    keywords: [
      bomb, sapper, saboteur, demolitions, explosives, dynamite, bomber, anarchist, miner, blast, blow up, defuse,
      bomb squad, sabotage, grenadier, detonator]
    picks:
      - {trait: demolitions, level: 5}
      - {trait: intelligence, level: 4}
      - {trait: courage, level: 4}
      - {trait: discipline, level: 4}
      - {trait: throw, subject: Standard, level: 2}
      - {trait: science, subject: Chemistry, level: 3}
    suggests: [build-repair, security, precision, evade, stealth, perception]
    gear: [kevlar-vest, watch, lighter]

  - name: Driver
    group: Trades
    summary: You drive fast, know the roads and keep the car running.
    keywords: [
      driver, chauffeur, cabbie, taxi, trucker, courier, racer, getaway, wheelman, drive, car, lorry, truck, motorist,
      rigger, biker, racing]
    picks:
      - {trait: driving, subject: Cars, level: 5}
      - {trait: precision, level: 4}
      - {trait: reflexes, level: 4}
      - {trait: navigation, level: 3}
      - {trait: build-repair, subject: Mechanics, level: 2}
    suggests: [driving, streetwise, stealth, perception, courage, evade]
    gear: [leather-jacket, map]

  - name: Pilot
    group: Trades
    summary: You fly small aircraft and find your way by the chart.
    keywords: [
      pilot, aviator, airman, flyer, flier, ace, astronaut, air force, fly, plane, aeroplane, airplane, aircraft,
      airship, helicopter, starship, navigator, spaceship]
    picks:
      - {trait: piloting, subject: Propeller, level: 5}
      - {trait: reflexes, level: 4}
      - {trait: perception, level: 4}
      - {trait: navigation, level: 4}
      - {trait: build-repair, subject: Mechanics, level: 2}
      - {trait: basic-education, level: 2}
    suggests: [piloting, courage, intelligence, firearms, survival, break-fall]
    gear: [leather-jacket, map, compass]

  - name: Sailor
    group: Trades
    summary: You handle a boat, steer by the stars and swim well.
    keywords: [
      sailor, seaman, mariner, pirate, buccaneer, privateer, navy, naval, captain, fisherman, deckhand, ship, boat, sea,
      sail, diver, whaler, harbour, harbor]
    picks:
      - {trait: boating, subject: Sail, level: 5}
      - {trait: precision, level: 4}
      - {trait: endurance, level: 4}
      - {trait: navigation, level: 3}
      - {trait: swimming, level: 3}
      - {trait: climbing, level: 2}
      - {trait: brawl, level: 1}
    suggests: [boating, brawl, carousing, melee, languages, strength, perception]
    gear: [knife, rope, compass]

  - name: Brawler
    group: Trades
    summary: You settle things with your fists, and can take a punch.
    keywords: [
      brawler, boxer, wrestler, bouncer, bruiser, prizefighter, pugilist, fist, punch, brawl, fight, strong, tough,
      muscle, strongman, docker, labourer, laborer, grapple, wrestle]
    picks:
      - {trait: brawl, level: 4}
      - {trait: strength, level: 4}
      - {trait: precision, level: 4}
      - {trait: endurance, level: 4}
      - {trait: wrestling, level: 3}
    suggests: [evade, intimidation, athletics, courage, streetwise, reflexes]
    gear: [brass-knuckles, bandages]

  - name: Martial Artist
    group: Trades
    summary: You strike, dodge and fall with trained calm.
    keywords: [
      martial artist, monk, karate, kung fu, judo, ninja, kickboxer, black belt, sensei, dojo, kick, unarmed, aikido,
      shaolin, self-defence, self-defense, martial arts]
    picks:
      - {trait: brawl, level: 4}
      - {trait: precision, level: 4}
      - {trait: reflexes, level: 4}
      - {trait: evade, level: 2}
      - {trait: break-fall, level: 2}
      - {trait: meditation, level: 1}
    suggests: [evade, athletics, wrestling, meditation, discipline, ambidextrous, stealth]
    gear: [bandages]

  - name: Swordfighter
    group: Trades
    summary: You attack and parry with a sword.
    keywords: [
      swordfighter, swordsman, swordswoman, knight, warrior, fighter, paladin, barbarian, gladiator, viking, samurai,
      duellist, duelist, fencer, swashbuckler, sword, blade, armour, armor, melee, spear, axe, shield, club]
    picks:
      - {trait: melee, subject: Swords, level: 5}
      - {trait: precision, level: 4}
      - {trait: strength, level: 4}
      - {trait: courage, level: 4}
      - {trait: evade, level: 2}
    suggests: [evade, athletics, riding, endurance, reflexes, ambidextrous, intimidation]
    gear: [sword-slash, chain-mail]

  - name: Gunslinger
    group: Trades
    summary: You shoot first, and you rarely miss.
    keywords: [
      gunslinger, gunfighter, cowboy, cowgirl, sharpshooter, marksman, sniper, gunman, bounty hunter, outlaw, bandit,
      pistol, revolver, shooter, western, quick draw]
    picks:
      - {trait: firearms, subject: Common firearms, level: 5}
      - {trait: precision, level: 4}
      - {trait: reflexes, level: 4}
      - {trait: evade, level: 1}
      - {trait: intimidation, level: 1}
    suggests: [evade, perception, courage, ambidextrous, riding, tracking]
    gear: [handgun]

  - name: Hunter
    group: Trades
    summary: You follow a trail, live off the land and shoot a bow.
    keywords: [
      hunter, ranger, tracker, scout, archer, trapper, poacher, woodsman, gamekeeper, guide, survivalist, outlander,
      hunt, bow, forest, wilderness, outdoors, survival, forager, camper, tracking, park ranger]
    picks:
      - {trait: tracking, level: 5}
      - {trait: perception, level: 4}
      - {trait: precision, level: 4}
      - {trait: survival, subject: Forest, level: 4}
      - {trait: firearms, subject: Bows/crossbows, level: 3}
      - {trait: stealth, level: 1}
    suggests: [stealth, navigation, animal-handling, climbing, endurance, athletics, swimming]
    gear: [bow, knife, compass, rations, sleeping-bag]

  - name: Bodyguard
    group: Trades
    summary: You see trouble coming and put yourself in its way.
    keywords: [
      bodyguard, guard, protector, security, sentry, escort, guardian, defender, doorman, protect, defend, watchful,
      vigilant, tank, secret service]
    picks:
      - {trait: wrestling, level: 4}
      - {trait: perception, level: 5}
      - {trait: strength, level: 4}
      - {trait: firearms, subject: Common firearms, level: 2}
      - {trait: security, level: 2}
    suggests: [brawl, evade, intimidation, driving, endurance, reflexes, courage]
    gear: [kevlar-vest, handgun, two-way-radio]

  - name: Gangster
    group: Trades
    summary: You frighten people for a living, and know the underworld.
    keywords: [
      gangster, mobster, thug, enforcer, mafia, mob, gang, hoodlum, racketeer, loan shark, heavy, goon, henchman, bully,
      threaten, menacing, underworld, criminal, intimidate, crime boss, drug lord]
    picks:
      - {trait: intimidation, level: 4}
      - {trait: presence, level: 4}
      - {trait: strength, level: 4}
      - {trait: streetwise, level: 3}
      - {trait: melee, subject: Common, level: 2}
    suggests: [brawl, firearms, contacts, subterfuge, endurance, precision, driving]
    gear: [baseball-bat, fine-clothes]

  - name: Assassin
    group: Trades
    summary: You get close unseen and strike once.
    keywords: [
      assassin, hitman, hit man, killer, murderer, cutthroat, ninja, slayer, executioner, assassinate, kill, backstab,
      ambush, contract killer, dagger, silent]
    picks:
      - {trait: stealth, level: 5}
      - {trait: reflexes, level: 4}
      - {trait: precision, level: 4}
      - {trait: melee, subject: Common, level: 3}
    suggests: [firearms, subterfuge, evade, climbing, security, discipline, contacts]
    gear: [knife, dark-clothes]

  - name: Smuggler
    group: Trades
    summary: You move goods that nobody is meant to find.
    keywords: [
      smuggler, bootlegger, fence, black market, contraband, gunrunner, trafficker, fixer, spiv, smuggle, hide, conceal,
      stash, shady, scavenger]
    picks:
      - {trait: streetwise, level: 4}
      - {trait: intelligence, level: 4}
      - {trait: presence, level: 4}
      - {trait: subterfuge, level: 3}
      - {trait: driving, subject: Cargo trucks, level: 2}
      - {trait: navigation, level: 2}
    suggests: [contacts, stealth, sleight-of-hand, boating, firearms, languages]
    gear: [dark-clothes, map, backpack]

  - name: Entertainer
    group: Trades
    summary: You hold an audience, and charm it afterwards.
    keywords: [
      entertainer, singer, musician, bard, minstrel, performer, actor, actress, dancer, comedian, rock star, celebrity,
      theatre, theater, stage, band, sing, song, music, dance, juggler, magician, perform, clown]
    picks:
      - {trait: professional-skill, subject: Musician, level: 5, cost: cheap, based_on: presence}
      - {trait: presence, level: 5}
      - {trait: appearance, level: 4}
      - {trait: carousing, level: 3}
      - {trait: hobby, subject: Acting, level: 3, based_on: presence}
    suggests: [fame, seduction, subterfuge, empathy, sleight-of-hand, leadership]
    gear: [musical-instrument, fine-clothes]

  - name: Artist
    group: Trades
    summary: You have a trained eye and hand, and know your art history.
    keywords: [
      artist, painter, sculptor, illustrator, bohemian, designer, poet, curator, artisan, craftsman, craftswoman, paint,
      draw, art, gallery, creative, craft, carpenter, tailor, potter, jeweller, smith]
    picks:
      - {trait: professional-skill, subject: Painter, level: 5, cost: cheap, based_on: precision}
      - {trait: precision, level: 4}
      - {trait: perception, level: 4}
      - {trait: academics, subject: Art history, level: 4}
      - {trait: empathy, level: 1}
    suggests: [hobby, carousing, fame, empathy, contacts]
    gear: [notebook-and-pen]

  - name: Priest
    group: Trades
    summary: You know your faith, and people bring you their troubles.
    keywords: [
      priest, priestess, cleric, shaman, preacher, vicar, minister, nun, friar, chaplain, rabbi, imam, missionary,
      acolyte, pastor, church, temple, religious, faith, pray, holy, religion, monk, devout, theologian]
    picks:
      - {trait: academics, subject: Theology, level: 5}
      - {trait: presence, level: 4}
      - {trait: will, level: 4}
      - {trait: discipline, level: 4}
      - {trait: empathy, level: 2}
      - {trait: leadership, level: 2}
      - {trait: meditation, level: 2}
    suggests: [empathy, leadership, courage, languages, contacts, intelligence]
    gear: [holy-symbol, reference-books]

  - name: Psychologist
    group: Trades
    summary: You understand minds, and notice what people try to hide.
    keywords: [
      psychologist, psychiatrist, therapist, alienist, counsellor, counselor, shrink, analyst, hypnotist, social worker,
      therapy, asylum, listener, profiler, empath]
    picks:
      - {trait: empathy, level: 4}
      - {trait: perception, level: 4}
      - {trait: intelligence, level: 4}
      - {trait: science, subject: Psychology, level: 5}
      - {trait: basic-education, level: 2}
    suggests: [medicine, meditation, subterfuge, presence, discipline, investigation]
    gear: [notebook-and-pen, reference-books]

  - name: Explorer
    group: Trades
    summary: You reach lost places, and can date what is buried there.
    keywords: [
      explorer, archaeologist, archeologist, adventurer, treasure hunter, tomb raider, antiquarian, cartographer,
      mountaineer, egyptologist, expedition, ruins, relic, map, dig, museum]
    picks:
      - {trait: science, subject: Archeology, level: 5}
      - {trait: intelligence, level: 4}
      - {trait: endurance, level: 4}
      - {trait: navigation, level: 3}
      - {trait: climbing, level: 3}
      - {trait: survival, subject: Desert, level: 3}
      - {trait: languages, subject: Cuneiform, level: 2}
    suggests: [academics, athletics, languages, investigation, perception, courage, swimming]
    gear: [map, compass, rope, backpack, knife, leather-jacket]

  - name: Occultist
    group: Trades
    summary: You study the things that most people do not believe in.
    keywords: [
      occultist, occult, cultist, paranormal, ghost hunter, monster hunter, vampire hunter, demonologist, folklorist,
      parapsychologist, arcane, esoteric, forbidden, lore, myth, witch, wizard, mage, psychic, medium, magic, warlock,
      sorcerer, necromancer, ghost, vampire, exorcist, fortune teller, druid]
    picks:
      - {trait: academics, subject: Occult, level: 5}
      - {trait: intelligence, level: 4}
      - {trait: will, level: 4}
      - {trait: courage, level: 4}
      - {trait: academics, subject: Mythology, level: 4}
      - {trait: languages, subject: Latin, level: 3}
      - {trait: investigation, subject: Research, level: 2}
    suggests: [meditation, languages, investigation, perception, discipline, eidetic-memory]
    gear: [reference-books, candles-and-chalk]

  - name: Bartender
    group: Trades
    summary: You pour the drinks, and everyone tells you their news.
    keywords: [
      bartender, innkeeper, barman, barmaid, publican, landlord, landlady, cook, chef, baker, waiter, waitress, host,
      tavern, inn, butler, servant, restaurant, flight attendant]
    picks:
      - {trait: carousing, level: 4}
      - {trait: presence, level: 4}
      - {trait: perception, level: 4}
      - {trait: empathy, level: 2}
      - {trait: professional-skill, subject: Bartender, level: 4, cost: cheap, based_on: presence}
      - {trait: streetwise, level: 1}
    suggests: [streetwise, contacts, brawl, subterfuge, intimidation]
    gear: [bottle-of-booze, baseball-bat]

  - name: Firefighter
    group: Trades
    summary: You go into burning buildings and carry people out.
    keywords: [
      firefighter, fire fighter, fireman, firewoman, fire brigade, rescuer, rescue, lifeguard, coastguard, first responder, emergency,
      brave, hero, heroic, ladder]
    picks:
      - {trait: professional-skill, subject: Firefighter, level: 5, cost: cheap, based_on: endurance}
      - {trait: endurance, level: 4}
      - {trait: strength, level: 4}
      - {trait: courage, level: 5}
      - {trait: athletics, level: 2}
      - {trait: climbing, level: 3}
      - {trait: medicine, subject: General, level: 1}
    suggests: [athletics, driving, break-fall, swimming, medicine, perception]
    gear: [crowbar, uniform, rope, flashlight]

  - name: Aristocrat
    group: Backgrounds
    summary: You were born to money, good schools and good manners.
    keywords: [
      aristocrat, noble, nobleman, noblewoman, lord, duke, duchess, baron, prince, princess, heir, heiress, gentleman,
      royal, rich, wealthy, posh, millionaire, ladyship, countess]
    picks:
      - {trait: wealth, options: {tier: comfortable}}
      - {trait: carousing, level: 3}
      - {trait: presence, level: 4}
      - {trait: basic-education, level: 3}
      - {trait: riding, subject: Horse/donkey, level: 2}
    suggests: [leadership, languages, appearance, fame, contacts, academics]
    gear: [fine-clothes, watch]

  - name: Socialite
    group: Backgrounds
    summary: You are invited everywhere, and few can resist you.
    keywords: [
      socialite, charmer, flirt, seducer, seductress, femme fatale, courtesan, playboy, debutante, dandy, dilettante,
      model, charming, beautiful, handsome, attractive, glamorous, party, popular, seduce]
    picks:
      - {trait: seduction, level: 4}
      - {trait: carousing, level: 4}
      - {trait: appearance, level: 5}
      - {trait: presence, level: 4}
    suggests: [empathy, subterfuge, fame, contacts, wealth]
    gear: [fine-clothes]

  - name: Street Kid
    group: Backgrounds
    summary: You grew up on the street, with light fingers and quick feet.
    keywords: [
      street kid, urchin, pickpocket, orphan, waif, cutpurse, runaway, shoplifter, thief, streetwise, slum, child, kid,
      nimble, homeless, beggar, poor, broke, no money]
    picks:
      - {trait: sleight-of-hand, level: 4}
      - {trait: precision, level: 4}
      - {trait: reflexes, level: 4}
      - {trait: streetwise, level: 3}
      - {trait: survival, subject: Urban, level: 3}
      - {trait: stealth, level: 1}
    suggests: [stealth, evade, subterfuge, climbing, athletics, contacts, perception]
    gear: [knife, sleeping-bag]

  - name: Farmhand
    group: Backgrounds
    summary: You grew up working the land, and animals trust you.
    keywords: [
      farmhand, farmer, peasant, shepherd, rancher, gardener, stable hand, groom, rider, country, rural, farm, animal,
      horse, folk hero, vet, rustic, pet, dog, ride, labourer, plants]
    picks:
      - {trait: animal-handling, level: 5}
      - {trait: strength, level: 4}
      - {trait: endurance, level: 4}
      - {trait: riding, subject: Horse/donkey, level: 3}
      - {trait: build-repair, subject: Mechanics, level: 1}
      - {trait: survival, subject: Plains, level: 2}
    suggests: [tracking, firearms, driving, wrestling, presence]
    gear: [knife, rope]

  - name: Officer
    group: Backgrounds
    summary: You have led people in battle, and expect to be obeyed.
    keywords: [
      officer, commander, general, colonel, major, lieutenant, captain, admiral, warlord, tactician, strategist,
      command, lead, leader, rank, cadet]
    picks:
      - {trait: leadership, level: 4}
      - {trait: presence, level: 4}
      - {trait: intelligence, level: 4}
      - {trait: discipline, level: 4}
      - {trait: strategy, level: 3}
      - {trait: firearms, subject: Common firearms, level: 1}
    suggests: [intimidation, navigation, courage, firearms, contacts, basic-education]
    gear: [handgun, uniform, binoculars, map]

  - name: Traveller
    group: Backgrounds
    summary: You have been everywhere, and can get by in most places.
    keywords: [
      traveller, traveler, wanderer, drifter, nomad, foreigner, immigrant, refugee, pilgrim, tourist, vagabond, expat,
      stranger, linguist, polyglot, travel, abroad, tour guide]
    picks:
      - {trait: languages, subject: Spanish, level: 5}
      - {trait: endurance, level: 4}
      - {trait: navigation, level: 3}
      - {trait: carousing, level: 2}
      - {trait: academics, subject: Area knowledge, level: 3}
      - {trait: languages, subject: Arabic, level: 2}
    suggests: [languages, survival, streetwise, driving, contacts, perception]
    gear: [backpack, map, sleeping-bag]

  - name: Ex-Convict
    group: Backgrounds
    summary: You did your time, and came out with new skills and old cellmates.
    keywords: [
      convict, ex-con, prisoner, inmate, jailbird, felon, parolee, escapee, captive, prison, jail, gaol, parole, escape,
      lag, slave]
    picks:
      - {trait: streetwise, level: 4}
      - {trait: endurance, level: 4}
      - {trait: brawl, level: 2}
      - {trait: intimidation, level: 2}
      - {trait: contacts, subject: An old cellmate, options: {reach: 15}}
    suggests: [lock-picking, subterfuge, strength, courage, law]
    gear: [knife]

  - name: Athlete
    group: Backgrounds
    summary: You run, jump and climb better than almost anyone.
    keywords: [
      athlete, acrobat, gymnast, runner, sprinter, sportsman, sportswoman, footballer, jock, climber, swimmer, circus,
      stuntman, parkour, sport, fit, agile, fast, climb, swim, jump, run, marathon, cheerleader]
    picks:
      - {trait: athletics, level: 5}
      - {trait: reflexes, level: 4}
      - {trait: endurance, level: 4}
      - {trait: climbing, level: 2}
      - {trait: break-fall, level: 2}
      - {trait: swimming, level: 1}
    suggests: [evade, throw, strength, discipline, fame, wrestling]
    gear: [canteen, climbing-gear]

  - name: Local Celebrity
    group: Backgrounds
    summary: People in your city know your face, and most of them like you.
    keywords: [
      celebrity, famous, star, influencer, presenter, idol, icon, renowned, fame, fans, streamer, local hero, has-been]
    picks:
      - {trait: fame, options: {reach: local}}
      - {trait: presence, level: 4}
      - {trait: appearance, level: 4}
      - {trait: carousing, level: 3}
    suggests: [leadership, seduction, subterfuge, contacts, wealth]
    gear: [fine-clothes, mobile-phone]

  - name: Drinker
    group: Flaws
    summary: You need a drink every day, and are good company while you have it.
    keywords: [
      drinker, drink, drinks, drunk, drunkard, drunken, alcoholic, alcohol, booze, boozer, lush, sot, tipsy, whisky,
      whiskey, gin, rum, beer, wine, bottle, hungover]
    picks:
      - {trait: addiction, subject: Alcohol, options: {rarity: 5, frequency: daily, need: mild}}
      - {trait: carousing, level: 2}
    suggests: [carousing, endurance]
    gear: [hip-flask, bottle-of-booze]

  - name: Disgraced
    group: Flaws
    summary: You lost your good name, and the worst of the story is not out yet.
    keywords: [
      disgraced, disgrace, dishonoured, dishonored, shamed, shame, scandal, fallen, discharged, struck off, defrocked,
      disbarred, ruined, outcast, exile, exiled, washed-up, guilty, corrupt, crooked, dark past, dark secret, secret]
    picks:
      - {trait: dark-secret, subject: The full story of my disgrace, options: {degree: minor}}
    suggests: [subterfuge]

  - name: Hunted
    group: Flaws
    summary: Someone is after you, and keeps turning up.
    keywords: [
      hunted, runaway, fugitive, wanted, on the run, in hiding, pursued, enemy, nemesis, rival, feud, framed, traitor,
      debt, debtor, bounty]
    picks:
      - {trait: enemy, subject: A tireless pursuer, options: {degree: minor}}
      - {trait: stealth, level: 1}
    suggests: [stealth, subterfuge, perception]
    gear: [disguise-kit, backpack]

  - name: Addict
    group: Flaws
    summary: You suffer badly when you go a day without your drug.
    keywords: [
      addict, addicted, addiction, junkie, drugs, opium, pills, morphine, heroin, cocaine, smoker, habit, hooked, user,
      withdrawal, dependent]
    picks:
      - {trait: addiction, subject: Painkillers, options: {rarity: 15, frequency: daily, need: moderate}}
      - {trait: streetwise, level: 1}
    suggests: [streetwise, subterfuge]

  - name: Gambler
    group: Flaws
    summary: You play cards well, and cannot stay away from the table.
    keywords: [
      gambler, gamble, gambles, gambling, bet, betting, wager, cards, poker, dice, casino, card sharp, cardsharp,
      high roller, punter, bookie]
    picks:
      - {trait: compulsion, subject: Gambling, options: {habit: major, when-denied: jittery}}
      - {trait: hobby, subject: Poker, level: 4, based_on: perception}
    suggests: [subterfuge, sleight-of-hand, empathy]
    gear: [deck-of-cards]

  - name: Haunted
    group: Flaws
    summary: Something terrible happened to you, and you dream of it still.
    keywords: [
      haunted, traumatised, traumatized, trauma, shell-shocked, shell shock, ptsd, nightmares, flashbacks, insomniac,
      sleepless, troubled, grieving, tormented, broken, widow, sad, depressed, burnt out, burned out, tragic past, past]
    picks:
      - {trait: nightmares, subject: The worst day of my life, options: {degree: minor}}
    suggests: [meditation]

  - name: Hothead
    group: Flaws
    summary: You lose your temper when someone insults you.
    keywords: [
      hothead, hot-headed, angry, temper, rage, furious, irritable, short fuse, volatile, violent, berserker, grumpy,
      reckless, rash, impulsive, proud, arrogant, rude, hot-tempered]
    picks:
      - {trait: temper, subject: Being insulted, options: {trigger: common, pull: storms-off}}
      - {trait: intimidation, level: 1}
    suggests: [intimidation, brawl]

  - name: Honourable
    group: Flaws
    summary: You keep your word, unless someone you love is at stake.
    keywords: [
      honourable, honorable, honour, honor, honest, principled, chivalrous, oath, vow, code, righteous, idealist,
      idealistic, dutiful, lawful, virtuous, loyal, kind, moral, heart of gold]
    picks:
      - {trait: code-of-honor, subject: Keeps every promise, options: {scope: easy, strictness: firm}}
      - {trait: discipline, level: 4}
    suggests: [courage, will]

  - name: Pacifist
    group: Flaws
    summary: You will not harm anyone if there is any other way.
    keywords: [
      pacifist, peaceful, gentle, nonviolent, non-violent, merciful, compassionate, conscientious objector, quaker,
      harmless, soft-hearted, peace]
    picks:
      - {trait: code-of-honor, subject: Harms nobody, options: {scope: hard, strictness: bends}}
      - {trait: evade, level: 1}
    suggests: [evade, empathy]

  - name: Vengeful
    group: Flaws
    summary: Someone wronged you, and you think of little else.
    keywords: [
      vengeful, revenge, vengeance, avenger, avenge, vendetta, grudge, bitter, obsessed, obsessive, driven, wronged,
      betrayed, vigilante, quest]
    picks:
      - {trait: driving-goal, subject: Revenge, options: {degree: minor}}
    suggests: [investigation, intimidation, will]

  - name: Nosy
    group: Flaws
    summary: You cannot leave a mystery alone.
    keywords: [
      nosy, nosey, curious, curiosity, inquisitive, snoop, prying, meddler, meddling, busybody, questioning,
      eavesdropper]
    picks:
      - {trait: curiosity, subject: Other people's secrets, options: {timing: often, pull: normal}}
      - {trait: perception, level: 4}
    suggests: [investigation, stealth]

  - name: Greedy
    group: Flaws
    summary: You cannot pass up a chance to make money.
    keywords: [
      greedy, greed, miser, stingy, avarice, selfish, covetous, hoarder, cheapskate, gold digger, grasping,
      materialistic]
    picks:
      - {trait: compulsion, subject: Making money, options: {habit: major, when-denied: jittery}}
    suggests: [streetwise, subterfuge, wealth]

  - name: Shy
    group: Flaws
    summary: Strangers and audiences tie your tongue.
    keywords: [
      shy, timid, quiet, awkward, introvert, introverted, loner, recluse, hermit, bashful, meek, withdrawn, tongue-tied,
      wallflower, stammer]
    picks:
      - {trait: shy, options: {degree: minor}}
    suggests: [perception, stealth]

  - name: Fearful
    group: Flaws
    summary: You cower when you meet the thing you dread, which is fire.
    keywords: [
      fearful, phobia, phobic, afraid, scared, fear, terrified, coward, cowardly, nervous, anxious, panic, dread, jumpy,
      paranoid, squeamish]
    picks:
      - {trait: phobia, subject: Fire, options: {target: uncommon, pull: normal}}
    suggests: [evade]

  - name: Scarred
    group: Flaws
    summary: You carry scars that people remember, though you can cover them.
    keywords: [
      scarred, scar, disfigured, burned, burnt, maimed, wounded, injured, old wound, ugly, one-eyed, eyepatch, deformed,
      battle-worn, grizzled, limp, disabled, bad leg, war wound, wheelchair]
    picks:
      - {trait: deformity, subject: Old scars, options: {degree: minor}}
    suggests: [intimidation]

  - name: Getting Old
    group: Flaws
    summary: Your eyes are not what they were, but you have learned a great deal.
    keywords: [
      old, elderly, aged, ageing, aging, retired, pensioner, senior, grandmother, grandfather, glasses, spectacles,
      short-sighted, nearsighted, grey, gray, deaf, bad sight]
    picks:
      - {trait: poor-vision, options: {degree: minor}}
      - {trait: basic-education, level: 4}
    suggests: [academics, empathy]

  - name: Fire Mage
    group: Powers
    summary: You call up fire and throw it at your foes.
    keywords: [
      fire mage, wizard, mage, sorcerer, sorceress, magician, spellcaster, pyromancer, elementalist, evoker, warlock,
      magic, spell, fire, fireball, flame, pyrokinetic]
    picks:
      - {trait: power, subject: Fire, level: 4, based_on: will}
      - {trait: numina, level: 2}
      - {trait: will, level: 4}
      - {trait: academics, subject: Occult, level: 3}
    suggests: [numina, meditation, discipline, evade, languages]
    gear: [reference-books, lighter]

  - name: Mystic Healer
    group: Powers
    summary: You close wounds by laying your hands on them.
    keywords: [
      mystic healer, faith healer, healer, cleric, white mage, shaman, druid, saint, miracle, divine, holy, bless, heal,
      cure, laying on hands, magic]
    picks:
      - {trait: power, subject: Healing, level: 4, based_on: will}
      - {trait: numina, level: 2}
      - {trait: will, level: 4}
      - {trait: medicine, subject: General, level: 2}
    suggests: [numina, meditation, empathy, medicine, discipline]
    gear: [bandages, holy-symbol]

  - name: Telepath
    group: Powers
    summary: You hear what other people think.
    keywords: [
      telepath, telepathy, telepathic, mind reader, psychic, psion, psionic, esper, mentalist, read minds, thoughts,
      clairvoyant, medium, seer, mutant]
    picks:
      - {trait: power, subject: Telepathy, level: 4, based_on: will}
      - {trait: numina, level: 2}
      - {trait: will, level: 4}
      - {trait: empathy, level: 2}
    suggests: [numina, meditation, perception, discipline, subterfuge]

  - name: Telekinetic
    group: Powers
    summary: You move things with thought alone.
    keywords: [
      telekinetic, telekinesis, psychokinetic, psychokinesis, psychic, psion, psionic, levitate, mind over matter, jedi,
      superhero, superpower, mutant, force]
    picks:
      - {trait: power, subject: Telekinesis, level: 4, based_on: will}
      - {trait: numina, level: 2}
      - {trait: will, level: 4}
      - {trait: meditation, level: 2}
    suggests: [numina, discipline, evade, throw, perception]

  - name: Illusionist
    group: Powers
    summary: You make people see things that are not there.
    keywords: [
      illusionist, illusion, magician, conjurer, conjuror, trickster, enchanter, enchantress, witch, glamour, glamor,
      invisible, mirage, fae, fairy, magic]
    picks:
      - {trait: power, subject: Illusion, level: 4, based_on: presence}
      - {trait: numina, level: 2}
      - {trait: presence, level: 4}
      - {trait: sleight-of-hand, level: 2}
    suggests: [numina, subterfuge, stealth, will, meditation]
    gear: [deck-of-cards]
