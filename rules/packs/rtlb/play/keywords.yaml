# What a player might type to find each entry, the most fitting first. A search finds plurals and tenses by itself.
entries:
  # STATs
  str: [strong, strength, muscle, brawny, burly, powerful, lift, carry, might, athlete, labourer, weightlifter,
    barbarian, brute, physique, body, ST, constitution, push, pull, heavy lifting, break down door, manual labour,
    bend bars, hard working, orc, big]
  dex: [dexterity, agile, nimble, quick, graceful, coordination, deft, reflexes, acrobat, athlete, finesse, balance,
    climb, jump, swim, sneak, stealth, DX, catch, crawl, ride, sport, move silently, hide, stunts, rock climbing,
    scuba diving, free running, sleight of hand, good with hands, ambidextrous, left handed, wiry, yoga,
    personal trainer, precise, accurate, deep sea diver, ice skating, sky diving, water polo, southpaw, underwater]
  iq: [intelligence, smart, clever, genius, brains, bright, wits, educated, brilliant, wise, learn, think, memory,
    cunning, scholar, nerd, INT, EDU, remember, common sense, quick witted, problem solving, street smart,
    quick learner, well read, know it all, eidetic memory, photographic memory]
  will: [willpower, determined, stubborn, resolve, grit, strong willed, discipline, self control, courage, spirit,
    wisdom, tenacious, composure, mental strength, POW, WIS, calm, patience, concentration, focus, brave, confident,
    self confident, strong minded, iron will, independent, meditate, yoga, strict, intense, mature, patient,
    never gives up, sanity, saving throw, sane]
  psi: [psychic, psionic, telepath, mind powers, ESP, mentalist, sixth sense, paranormal, clairvoyant, esper, psyker,
    jedi, mutant]
  mana: [magic, wizard, mage, sorcerer, witch, spellcaster, spell points, spell slots, magery, warlock, magician,
    arcane, druid, shaman, enchanter, quintessence, magic points]
  san: [sanity, sane, mental health, stability, madness, horror, nerves, stress, insanity, mind, lucid, humanity]
  status: [noble, aristocrat, rank, upper class, lord, lady, title, royal, prince, princess, king, queen, duke, baron,
    gentleman, high society, famous, celebrity, social class, credit rating]

  # Handicaps
  absentminded: [forgetful, scatterbrained, distracted, daydreamer, ditzy, senile, bad memory, vague, dotty, confused,
    airhead, oblivious, elderly, stupid, professor, amnesia, memory loss, short attention span, ADHD, disorganised,
    always late, no sense of direction, slow learner, dumb, absent minded]
  achilles-heel: [weakness, vulnerable, weak spot, kryptonite, bane, silver, susceptible, werewolf, fairy, cold iron,
    fatal flaw, stake, sunlight, holy water, weak heart, heart condition, chronic illness, haemophilia, albino,
    heart disease, heart attack, bad heart]
  addiction-to: [drinks, drunk, alcoholic, addict, drunkard, drinker, drugs, junkie, smoker, booze, habit, dependency,
    opium, cocaine, heroin, morphine, whisky, cigarettes, withdrawal, vice, hooked, chain smoker, drug addict,
    drinking problem, caffeine, sweet tooth, substance abuse]
  allergic-to: [allergy, asthma, hay fever, sneeze, intolerance, rash, sensitive, sickly, pollen, peanuts, garlic,
    reaction, illness, sick, motion sickness]
  aversion-to: [phobia, afraid, fear, scared, terrified, squeamish, claustrophobia, heights, dread, hate, disgust,
    anxious, nervous, shy, panic, snakes, arachnophobia, depressed, fear of heights, stage fright, social anxiety,
    loner, prejudice, afraid of the dark, fear of water, flaw, disadvantage, panic attacks, scared of dogs, cannot swim]
  cannot-use-san-for-mana: [magic limit, no sacrifice, restriction, cautious caster, safe magic, burn sanity, weak mage,
    spell fuel, blocked]
  combat-paralysis: [coward, freeze, panic, shell shock, PTSD, timid, hesitate, trauma, afraid of fighting, flinch,
    petrified, nervous, civilian, meek, battle fatigue, fear]
  compulsion-toward: [obsessed, temper, angry, habit, quirk, gambler, kleptomaniac, OCD, urge, impulsive, greedy,
    curious, glutton, pyromaniac, lecherous, workaholic, vice, mania, hoarder, vengeful, drinker, flaw, disadvantage,
    bad habit, bad temper, hot tempered, short fuse, revenge, ambition, lazy, bully, compulsive liar, trouble maker,
    thrill seeker, neat freak, control freak, nosy, eating disorder, mood swings]
  dark-secret: [disgraced, secret, shame, past, scandal, guilty, fugitive, deserter, wanted, criminal, traitor,
    murderer, exile, outlaw, affair, skeleton in the closet, dishonoured, convict, hunted, enemy, blackmailed,
    criminal record, on the run, black sheep, troubled past, dark past, bad reputation, social stigma, double agent,
    serial killer, corrupt, fired]
  delusional: [paranoid, crazy, mad, insane, conspiracy theorist, hallucinate, lunatic, superstitious, fanatic,
    psychotic, eccentric, false belief, hears voices, crank, derangement, schizophrenic, cultist, split personality,
    multiple personalities, imaginary friend, mental illness, megalomania, god complex, irrational]
  dread-fear: [phobia, terror, afraid, fear, scared, nightmares, trauma, haunted, horror, panic, frightened, PTSD,
    flashbacks]
  feebleminded: [weak minded, weak willed, suggestible, open mind, psychic weakness, easily controlled, vulnerable mind,
    simple, dim, stupid, susceptible]
  gullibility: [naive, trusting, innocent, sucker, credulous, pushover, easily fooled, fool, dupe, sheltered,
    impressionable, easy mark, childlike]
  hideous-visage: [ugly, disfigured, monstrous, scarred, deformed, grotesque, horrifying, repulsive, freak, face,
    appearance, burned, nosferatu]
  illiterate: [cannot read, cannot write, uneducated, unschooled, dyslexic, ignorant, peasant, barbarian, unlettered,
    primitive, urchin, no schooling]
  large: [big, huge, giant, fat, tall, obese, overweight, bulky, heavy, hulking, massive, ogre, troll, size, gigantism]
  lightweight: [cannot hold liquor, cheap drunk, low tolerance, tipsy, teetotal, weak stomach, susceptible to poison,
    easily drunk, delicate, sickly, alcohol]
  limp: [lame, bad leg, cane, crutch, peg leg, wheelchair, disabled, crippled, war wound, injured, hobble, old, elderly,
    arthritis, slow, one leg, bad back, bad knee, missing leg, wooden leg, walking stick, old age]
  low-pain-threshold: [frail, wimp, faint, fragile, weak, delicate, glass jaw, sickly, pass out, soft, feeble,
    sensitive, pampered, out of shape, chronic pain, bruises easily, thin]
  magic-allergy: [hurt by magic, magic weakness, magic susceptibility, spell sickness, sensitive to magic, vulnerable,
    mundane, antimagic, reaction]
  monster-magnet: [hunted, cursed, bait, attracts monsters, animals hate me, weirdness magnet, haunted, target, marked,
    prey, stalked, frightens animals]
  moral-code: [honour, kind, code of honor, vow, oath, honest, pacifist, principled, religious, priest, paladin, knight,
    loyal, devout, chivalry, ethics, idealist, samurai, nun, vegetarian, alignment, law abiding, sense of duty,
    do gooder, good hearted, never lies, never kills, lawful good, true believer, truthful, protective, good]
  overconfident: [arrogant, cocky, reckless, proud, brash, hubris, boastful, daredevil, rash, vain, hothead, show off,
    ego, foolhardy, smug, impulsive, rude, big mouth, loud mouth, stuck up, self centred]
  paws-crippled: [no hands, maimed, one arm, amputee, hook, clumsy, hooves, disabled, missing fingers, no thumbs,
    ham fisted, no fine manipulators, one hand, missing arm, missing limb, shaky hands, tremor, scarred, disfigured,
    animal form, burned, deformed]
  poverty: [poor, broke, penniless, beggar, homeless, debt, destitute, bankrupt, orphan, urchin, tramp, peasant,
    unemployed, drifter, refugee, struggling, student, no money, low status, lower class, working class]
  prone-to-backlash: [psychic strain, nosebleed, migraine, headache, feedback, unstable powers, overload, wild talent,
    burnout, untrained psychic]
  require-focus: [wand, staff, talisman, amulet, holy symbol, spellbook, fetish, component, arcane focus, crystal,
    totem, grimoire]
  responsibilities: [duty, job, family, busy, dependents, children, parent, mother, father, obligation, carer, servant,
    employer, commitments, married, day job, single mother, single parent, pet, boss, sworn service, big family]
  slow-reflexes: [sluggish, bad sight, deaf, blind, clumsy, slow, low initiative, hesitant, lazy, old, lumbering,
    awkward, reaction time, sleepy, acts last, bad eyesight, poor vision, hard of hearing, short sighted, one eye,
    unobservant, heavy sleeper, hearing aid, missing eye, myopic]
  unlucky: [bad luck, jinx, cursed, misfortune, accident prone, hapless, doomed, ill fated, klutz, clumsy, loser,
    star crossed]

  # Resources
  alternate-identity: [alias, secret identity, double life, spy, undercover, cover, fake name, false papers, alter ego,
    secret agent, mole, pseudonym, vigilante, incognito, passport]
  blackmail-material: [extortion, dirt, leverage, secrets, gossip, kompromat, spymaster, information broker, scandal,
    snoop, hold over, tabloid]
  contact: [informant, friend, ally, connections, network, source, patron, mentor, insider, snitch, streetwise,
    underworld, mafia, gangster, fixer, journalist, favours, well connected, sidekick, best friend, secret society,
    old friend, friends in high places, gang, union, follower, help]
  experience: [veteran, rookie, old hand, tier, seasoned, novice, beginner, starting level, power level, age, young,
    retired]
  familiar: [pet, animal companion, cat, dog, raven, owl, sidekick, mount, horse, minion, spirit animal, witch,
    beastmaster, falconer, homunculus]
  item-source: [supplier, black market, dealer, fence, smuggler, quartermaster, shop, scrounge, equipment, procure,
    arms dealer, gear, merchant, collector]
  spare-time: [leisure, downtime, idle, retired, free time, extra actions, dilettante, hobby, unemployed, between games,
    playboy]
  stash-site: [hideout, cache, safe house, vault, lair, hiding place, hoard, storage, den, haven, base, smuggler,
    buried treasure, home]
  wealth: [rich, money, millionaire, heir, heiress, fortune, cash, income, affluent, tycoon, gold, noble, aristocrat,
    banker, inheritance, resources, credit rating, socialite, upper class, high society, trust fund, old money, status,
    well off, landowner, royal, social class]

  # Skills
  administration: [bureaucrat, clerk, civil servant, official, paperwork, manager, secretary, government, politics,
    office, red tape, butler, organise, logistics, mayor, diplomat, officer, civil service, human resources,
    project manager, office worker, planning, tax collector, postal worker, flight attendant, air traffic controller,
    typing, punctual, teamwork]
  alchemy-id: [identify potion, potion lore, elixir, alchemist, taster, brew, apothecary, analyse, philtre, vial]
  alien-language: [elvish, klingon, inhuman tongue, talk to animals, xenolinguist, extraterrestrial, demonic, angelic,
    draconic, translator, linguist, speak]
  ancient-language: [dead language, classicist, hieroglyphs, greek, runes, sanskrit, hebrew, cuneiform, inscriptions,
    translator, scholar, linguist, scribe, egyptologist]
  anthropology: [culture, tribes, customs, folklore, sociology, ethnographer, religion, mythology, peoples, traditions,
    missionary, explorer, society, etiquette, social studies, social science, religious studies, other cultures]
  archaeology: [archaeologist, ruins, relics, artifacts, tomb raider, dig, excavate, egyptologist, antiquarian,
    treasure hunter, antiques, museum, curator, explorer, fossils, grave robber]
  area-of-knowledge: [expert, occult, lore, scholar, professor, academic, specialist, teacher, student, science,
    theology, religion, philosophy, psychology, astronomy, survival, farming, geography, trivia, profession, knowledge,
    job, career, occupation, hobby, local knowledge, streetwise, magic, wizard, custom skill, school, literature,
    camping, pray, employee, volunteer, trainee, apprentice]
  artillery-weapons: [cannon, gunner, broadside, naval, siege, catapult, mortar, heavy weapons, bombard, pirate,
    ship guns, howitzer, navy]
  artisan-craftsman: [craft, blacksmith, carpenter, artist, painter, cook, chef, tailor, sculptor, jeweller, baker,
    smith, potter, sew, brewer, mason, forger, photographer, builder, make, pastime, writer, art, draw, design,
    handicraft, home economics, graphic design, tattoo artist, makeup artist, creative writing, hobby, street artist,
    flower arranging]
  assassin: [killer, hitman, murder, backstab, sneak attack, ambush, ninja, surprise attack, stealth, sneak, cutthroat,
    silent kill, garrotte, rogue, contract killer, hide, move silently, shadow, prowl, hit man]
  autopsy: [coroner, pathologist, post mortem, corpse, cause of death, medical examiner, mortician, undertaker, dissect,
    dead body, morgue, anatomy]
  biology: [biologist, scientist, life science, genetics, naturalist, microbes, anatomy, ecology, nature, germs,
    evolution, laboratory, DNA]
  blood-magic: [sacrifice, dark magic, black magic, self harm, life force, warlock, necromancer, cultist, hemomancy,
    thaumaturgy, forbidden, bleed]
  botany: [plants, herbalist, gardener, herbs, flowers, farmer, forage, trees, mushrooms, druid, nature, agriculture,
    florist, forester, survival]
  business: [merchant, accountant, banker, finance, trader, economics, shopkeeper, entrepreneur, commerce, investor,
    stockbroker, executive, tycoon, innkeeper, appraise, bookkeeping, money, marketing, real estate, estate agent,
    insurance, stock market, business owner, owner]
  chemistry: [chemist, scientist, laboratory, acid, compounds, analyse, reagents, toxins, experiment, distil, moonshine,
    lab technician]
  close-weapons: [melee, sword, knife, axe, club, dagger, spear, warrior, fighter, knight, stab, blade, mace, hammer,
    staff, bayonet, barbarian, samurai, viking, gladiator, shield, parry, two handed, dual wield, weapon, cut]
  computer-science: [hacker, programmer, coding, software, cyber, internet, netrunner, decker, tech, geek, network,
    database, developer, computer use, AI, video games, gamer, information technology, web design, social media,
    data analyst]
  conceal-in-virtual-location: [hide item, stash, bury, smuggle, secret compartment, hiding place, cache,
    plant evidence, camouflage, cover up, squirrel away]
  cryptography: [codes, cipher, codebreaker, decode, decipher, encrypt, puzzles, riddles, secret messages, cryptanalyst,
    spy, enigma, signals]
  current-events: [news, journalist, reporter, politics, newspaper, gossip, rumours, press, media, editor,
    well informed, correspondent, writer, blogger, political science, civics, public relations, news anchor]
  defuse-bomb: [bomb squad, disarm bomb, bomb disposal, explosives, mines, traps, sapper, EOD, booby trap,
    disable device, cut the wire]
  demolitions: [explosives, bomb, dynamite, blow up, saboteur, sapper, miner, blast, TNT, anarchist, terrorist, arson,
    gunpowder, detonate, fireworks]
  detect: [notice, spot, sense, recognise, perception, sniff out, identify, keen eye, appraise, sixth sense, radar,
    tracker, profiler]
  detect-information: [small talk, eavesdrop, gossip, cold reading, gather information, spy, pry, snoop, read people,
    insight, bartender, reporter, profiler, observant, empathy, listen, lip reading, people watching]
  disguise: [costume, mask, makeup, blend in, undercover, spy, infiltrate, actor, incognito, dress up, camouflage, wig,
    master of disguise, blend into crowd]
  dodge: [evade, duck, avoid, defence, sidestep, acrobatics, nimble, agile, armor class, reflex save, take cover,
    slippery, athletics, parry, block, defend, parkour, tumble]
  draw-power-from: [recharge, regain mana, ley lines, elemental, absorb, siphon, channel, nature magic, druid,
    energy source, tap, geomancer]
  electronics: [electrician, radio, circuits, wiring, engineer, technician, gadgets, alarms, bugs, surveillance, robots,
    solder, tech, security systems, electrical repair, security, sound engineer, communications, sensors]
  escape-artist: [houdini, slip bonds, break free, jailbreak, contortionist, ropes, handcuffs, prisoner, wriggle, untie,
    captive, escapology]
  fast-talk: [con artist, bluff, swindler, trick, grifter, hustler, conman, charlatan, scam, silver tongue, deception,
    blag, fraud, smooth talker, salesman, rogue, trickster, scoundrel, talkative, snake oil]
  fencing: [sword, rapier, duel, swashbuckler, musketeer, sabre, swordsman, foil, epee, blade, pirate, cutlass,
    cavalier, swordplay]
  fine-arts: [art critic, art history, music, theatre, literature, poetry, opera, painting, connoisseur, curator,
    cultured, art dealer, aesthete, writer, gallery]
  first-aid: [medic, nurse, heal, bandage, paramedic, doctor, wounds, stop bleeding, patch up, CPR, ambulance, corpsman,
    stabilise, medicine, rescue, lifeguard, firefighter, help, life saver, search and rescue, combat medic,
    fire fighter]
  forensics: [detective, crime scene, clues, fingerprints, evidence, CSI, investigator, police, ballistics, inspector,
    sleuth, criminology, footprints, tracking, cop]
  gamble-gaming: [gambler, cards, poker, dice, casino, bet, cheat, card sharp, sport, chess, athlete, football, games,
    roulette, bookie, hustler, board games, video games, pool player, trainer, ice hockey]
  haggle: [bargain, negotiate, barter, merchant, trader, discount, salesman, buy, sell, shopping, dealer, pedlar,
    shopkeeper, price]
  history: [historian, past, antiquarian, chronicle, archivist, scholar, professor, genealogy, legends, lore, ancient,
    medieval, teacher]
  hold-out: [conceal, hidden weapon, smuggle, sleight of hand, palm, secret pocket, up my sleeve, hide item, contraband,
    derringer, holdout]
  hypnotize: [hypnotist, mesmerise, trance, suggestion, mentalist, recover memory, regression, therapist, brainwash,
    stage magician, svengali, entrance]
  impersonate: [impostor, mimic, pose as, double, actor, lookalike, impressionist, pretend, identity theft, spy,
    imitate, doppelganger, voices]
  interrogate: [question, cross examine, police, detective, confession, interview, cop, inquisitor, grill, suspect,
    sheriff, prosecutor, agent, constable]
  intimidate: [threaten, scare, bully, menace, frighten, thug, enforcer, bouncer, coerce, gangster, glare, imposing,
    mobster, scary, sergeant, browbeat, ugly, debt collector, loan shark, drill sergeant, crime boss, drug lord, creepy]
  language: [linguist, translator, interpreter, foreign, bilingual, polyglot, speak, german, spanish, russian, chinese,
    japanese, italian, arabic, sign language, traveller, immigrant, diplomat]
  law: [lawyer, attorney, judge, barrister, solicitor, legal, court, police, magistrate, contracts, prosecutor, sheriff,
    justice, trial, cop, marshal]
  library-use: [research, librarian, books, archives, study, scholar, look up, records, bookworm, academic, student,
    investigate, journalist, read, archivist]
  lie: [liar, deceive, bluff, deception, poker face, subterfuge, fib, dishonest, con artist, cheat, mislead, spy,
    manipulate, politician]
  logic-deduction: [detective, deduce, reason, sherlock, sleuth, investigator, solve, puzzle, mystery, private eye,
    analyse, infer, hunch, philosopher, idea roll, mastermind]
  magical-effect: [wish, freeform magic, improvised spell, archmage, miracle, reality warping, high magic, sorcery,
    true magic, wizard, spheres, illusion, weather]
  martial-arts-attack: [kung fu, karate, kick, monk, ninja, taekwondo, black belt, strike, kickboxing, chop, muay thai,
    shaolin, martial artist, hand to hand, martial arts]
  martial-arts-defend: [judo, aikido, self defence, counter, jujitsu, deflect, monk, kung fu, tai chi, block,
    black belt, martial artist]
  mathematics: [mathematician, numbers, calculate, statistics, algebra, geometry, equations, probability, arithmetic,
    accountant, actuary, sums]
  mechanics: [mechanic, engineer, machines, fix, tinker, engines, inventor, clockwork, garage, machinist, grease monkey,
    build, steampunk, plumber, artificer, mechanical repair]
  meditation: [calm, zen, yoga, pray, monk, mindfulness, inner peace, relax, contemplate, recover sanity, serene,
    hermit, mystic]
  native-language: [mother tongue, first language, own language, speak, literacy, accent, common, homeland, nationality,
    dialect]
  navigation-cartography: [navigator, maps, sailor, explorer, compass, guide, scout, pathfinder, directions, charts,
    surveyor, ranger, captain, wilderness, tracking, geography, orienteering, survival]
  operate: [drive, pilot, car, fly, sail, vehicle, chauffeur, aviator, boat, ship, truck, motorcycle, plane, train,
    tank, taxi, ride, helicopter, spaceship, getaway, flight, horse, horse riding, bus driver, bicycle, row, mount,
    heavy machinery, race car, submarine, sailor, ship captain, jet, parachute, cavalry]
  orate: [speech, public speaking, politician, preacher, leader, rally, inspire, crowd, rhetoric, sermon, demagogue,
    priest, agitator, debate, commander, activist, revolutionary, leadership, command, teach, public speaker,
    salesmanship, town crier, tour guide]
  parabiology: [monster hunter, occult, cryptozoology, monster lore, demonology, vampire hunter, paranormal, ghosts,
    undead, mythos, bestiary, supernatural lore, witch hunter, arcana, superpower, supernatural, monster, vampire,
    werewolf, zombie, demon, alien, ghost hunter, exorcist, mind reader, shape shifter, dragon slayer, time traveller,
    spellcraft, shapeshifter, telepathy, prophecy, summon]
  pat-down: [frisk, search person, guard, security, bouncer, police, customs, body search, check for weapons, shakedown,
    warden, jailer]
  performer: [musician, singer, dancer, actor, bard, entertainer, comedian, juggler, acrobat, guitar, piano, violin,
    circus, clown, poet, storyteller, stage, rock star, jester, magician, perform, performance, sing, music, stand up,
    magic tricks, stage magician, fortune teller, comedy, street performer, model, court jester, tell stories]
  persuade: [convince, diplomat, negotiate, talk, argue, charm, influence, reason with, ambassador, mediator, lawyer,
    salesman, coax, debate, politician, leader, persuasion, silver tongued, customer service, public relations, speak,
    people skills, social skills]
  pharmacy: [pharmacist, drugs, apothecary, poison, medicine, antidote, pills, herbalist, druggist, toxicology,
    sedative, drug dealer, chemist, prescription]
  physician: [doctor, medicine, medic, heal, diagnose, nurse, disease, illness, cure, treat, hospital, GP, midwife, vet,
    dentist, sawbones, MD]
  physics: [physicist, scientist, quantum, nuclear, astronomy, radiation, relativity, energy, rocket science, optics,
    atoms, engineer, astronaut, space, geology, earth science]
  pick-lock: [burglar, thief, locksmith, break in, safecracker, rogue, thieves tools, open door, heist, larceny,
    crack safe, housebreaker, robber, unlock, cat burglar, criminal, bank robber]
  pick-pocket: [steal, thief, cutpurse, sleight of hand, filch, shoplift, rogue, swipe, urchin, larceny, light fingered,
    rob, theft, pilfer, wallet]
  psychoanalysis: [therapist, psychiatrist, psychologist, counsellor, shrink, alienist, therapy, cure madness,
    mental health, asylum, freud, social worker]
  ranged-weapons: [gun, shoot, soldier, army, pistol, rifle, firearms, archer, bow, sniper, marksman, gunslinger,
    hunter, cowboy, crossbow, shotgun, revolver, military, mercenary, marine, machine gun, laser, special forces,
    bounty hunter, target shooting, pepper spray, hired gun]
  repair: [fix, mend, handyman, tinker, maintenance, restore, gunsmith, watchmaker, armourer, cobbler, jury rig,
    plumber, janitor, DIY]
  scandalize: [slander, gossip, rumour, smear, defame, ruin reputation, libel, tabloid, muckraker, humiliate, intrigue,
    courtier, socialite]
  search-virtual-location: [search, find hidden, spot hidden, ransack, investigate, rummage, look for clues, scavenge,
    loot, explore, perception, secret doors, scout, find, look, tracking, dungeoneering]
  seduce: [flirt, charm, sexy, femme fatale, romance, attractive, beautiful, lover, courtesan, tempt, allure, casanova,
    sex appeal, womaniser, handsome, vamp, prostitute]
  see-through-disguise: [unmask, recognise faces, spot impostor, observant, counterintelligence, spy catcher, keen eye,
    perception, expose, never forgets a face]
  speed-reader: [fast reader, bookworm, skim, quick study, research faster, scholar, student, cram, photographic memory,
    librarian]
  surgery: [surgeon, doctor, operation, medic, heal, stitch, scalpel, amputate, sawbones, medicine, hospital,
    remove bullet, suture, serious wounds]
  tactics: [strategy, officer, commander, general, soldier, military, army, battle plan, captain, sergeant, warfare,
    leader, veteran, colonel, lieutenant, warlord]
  third-degree: [torture, beat up, rough up, inquisitor, bad cop, brutal, extract confession, enforcer, thug, cruel,
    sadist, secret police]
  thrown-weapons: [throwing knife, throw, grenade, javelin, shuriken, darts, hurl, toss, spear, boomerang, sling,
    tomahawk, pitcher, lasso, ball games]
  truth-sense: [detect lies, lie detector, insight, sense motive, read people, empathy, psychology, body language,
    judge of character, sceptic, detective, shrewd, intuition, gut feeling, hunch, sixth sense, emotional intelligence]
  unarmed-combat: [brawl, punch, boxer, fist, fight, wrestle, grapple, hand to hand, bar fight, kick, pugilist, bouncer,
    street fighter, thug, bruiser, bare knuckle, self defence, cage fighter, melee, hit, beat up, boxing, attack,
    brass knuckles, assault, sumo, takedown]
  weird-science: [mad scientist, inventor, gadgeteer, steampunk, ray gun, time machine, robot, artificer, frankenstein,
    contraption, super science, tinker, tesla, cyborg]
  zoology: [animals, animal handling, pet, vet, veterinarian, wildlife, naturalist, zookeeper, beasts, hunter, birds,
    horses, insects, ranger, shepherd, trapper, fisherman, nature, dog, cat, animal trainer, animal lover,
    bird watching, marine biologist, animal companion, horse whisperer, beast master, falconer, familiar]

  # Aptitudes
  acute-taste: [food taster, gourmet, palate, sommelier, chef, smell, detect poison, keen senses, wine, nose,
    spiked drink, eat, food, foodie]
  alertness: [perception, vigilant, observant, watchful, awareness, danger sense, notice, guard, lookout, keen senses,
    listen, wary, sentry, scout, hearing, sharp eyed, observe, light sleeper, eagle eyed, sixth sense,
    situational awareness, good hearing, eyesight, security guard, night watch, street smart, bodyguard, careful,
    cautious, sight, watch]
  charisma: [charming, likeable, charismatic, beautiful, handsome, attractive, popular, leader, presence, magnetic,
    friendly, social, good looking, suave, witty, famous, CHA, appearance, cheerful, funny, sense of humour,
    people person, etiquette, manners, polite, reputation, celebrity, confident, looks, hot, style]
  claws-fangs: [bite, talons, teeth, natural weapons, beast, werewolf, vampire, horns, scratch, maul, feral, predator]
  extremely-stable: [level headed, sane, unflappable, grounded, steady nerves, unshakeable, rational, calm, hardened,
    unfazeable, jaded]
  faithful: [loyal, married, chaste, devoted, celibate, in love, true love, monogamous, resist seduction, spouse, widow,
    nun, prude, true faith]
  fearless: [brave, courage, bold, daring, heroic, valiant, nerves of steel, gutsy, undaunted, intrepid, not afraid,
    daredevil, firefighter, adventurous, dangerous]
  forceful-punch: [knockback, haymaker, heavy hitter, boxer, big fists, knock down, uppercut, slugger, wallop, bruiser]
  functional-insanity: [high functioning, mad genius, coping, madman, lunatic, insane, crazy, hide madness, cultist,
    malkavian, unhinged]
  healthy: [hit points, tough, fit, constitution, stamina, robust, endurance, vigorous, hale, sturdy, hard to kill,
    vitality, HP, tank, athletic, immune system, fitness, physical education, long distance, never sick,
    personal trainer]
  hold-your-alcohol: [heavy drinker, tolerance, iron liver, drink, carouse, booze, hard drinking, holds liquor, beer,
    whisky, party, liquor, sober, pub]
  impervious-to-pain: [high pain threshold, ignore wounds, numb, tough, grit, painless, ignore pain, hardened, endure,
    wound penalties, relentless, masochist]
  insane-effort: [desperate, push the roll, last ditch, burn sanity, frenzy, manic, adrenaline, overexert, all out,
    extra effort]
  inscrutable: [poker face, mysterious, unreadable, enigmatic, deadpan, secretive, blank, aloof, reserved, quiet,
    expressionless, spy, loner, calm, silent, cold, mute, lone wolf, introvert, emotionless]
  luck: [lucky, fortunate, reroll, charmed life, fate, blessed, serendipity, chance, gambler, karma, destiny,
    inspiration, halfling]
  magic-resistance: [antimagic, spell resistance, immune to magic, null zone, witch hunter, mundane, sceptic,
    spellproof, dwarf, templar]
  natural-armor: [thick skin, scales, shell, armour, damage resistance, carapace, soak, stone skin, tough, dragon,
    plating, thick hide, cyborg, android]
  night-vision: [darkvision, see in the dark, infravision, low light, nocturnal, cat eyes, darkness, elf, owl, eyesight]
  propriety: [respectable, reputation, good name, etiquette, manners, proper, polite, virtuous, above reproach, decorum,
    savoir faire, butler, dignified]
  psi-resistance: [mental defence, resist telepathy, closed mind, iron will, psychic immunity, anti psi, blank mind,
    tinfoil hat, resist mind control]
  resist-backlash: [psychic endurance, trained psychic, no nosebleed, control powers, absorb feedback, psychic stamina,
    disciplined mind, strain]
  skilled-drinker: [drunken master, better when drunk, drink, dutch courage, functioning alcoholic, booze, tipsy,
    liquid courage, liquor, flask]
  social-drinking: [carouse, party, drink, life of the party, bartender, tavern, pub, bon vivant, cocktail, socialite,
    toast, mingle, schmooze]
  stoic: [stubborn, unmoved, strong willed, cynical, sceptic, indomitable, stern, gruff, grumpy, cold, impassive,
    incorruptible, disciplined, bitter, calm, composure, level headed, cool headed, thick skinned, no nonsense, serious,
    patient, boring]
  supernatural-creature: [monster, vampire, werewolf, ghost, demon, angel, undead, fairy, nonhuman, alien, zombie,
    immortal, dragon, elf, mutant, superhuman, god, race, superpower]
  tiny: [small, short, little, child, dwarf, halfling, gnome, petite, pixie, kid, hobbit, goblin, size, diminutive]
  venom: [poisonous, toxic, snake, spider, sting, scorpion, poison bite, venomous, serpent, fangs]

  # Combat Maneuvers
  arms-of-steel: [grapple, wrestler, bear hug, grip, pin, chokehold, break free, restrain, headlock, strongman]
  berserk: [rage, frenzy, barbarian, fury, all out attack, reckless attack, angry, bloodlust, viking, temper, violent,
    rampage]
  block: [shield, guard, deflect, defend, fend off, buckler, stop a blow, knight, active defence]
  bodyguard: [protect, take a bullet, guardian, shield ally, intercept, defender, escort, sacrifice, secret service,
    tank, minder]
  charge: [rush, tackle, ram, slam, cavalry, lance, bull rush, run at, joust, stampede]
  dark-fighting: [blind fighting, blind, darkness, fog, blindfold, night fighter, smoke, fight by sound, blindsight,
    ninja]
  deadly-aim-close: [critical hit, savage attacker, vital strike, lethal blow, reroll damage, killing blow,
    weapon master, melee damage, duellist]
  deadly-aim-ranged: [sniper, headshot, sharpshooter, critical hit, marksman, kill shot, reroll damage, deadeye,
    crack shot]
  disarm-ranged: [shoot the gun away, gunslinger, sharpshooter, nonlethal, knock weapon away, cowboy, sheriff,
    shoot hand]
  disarm-unarmed-close: [take weapon, knock weapon away, grab gun, wrest, nonlethal, swashbuckler, self defence, snatch,
    whip]
  double-shot: [dual wield, two guns, akimbo, twin pistols, gunslinger, two weapon fighting, ambidextrous, rapid fire,
    gunfighter]
  fearsome: [terrifying, first strike, shock attack, war cry, menacing, ferocious, opening blow, dreaded, onslaught]
  fierce: [savage, ferocious, frighten, snarl, battle cry, brutal, aggressive, demoralise, wild]
  flesh-wound: [just a scratch, graze, survive, plot armour, hard to kill, cheat death, lessen damage, action hero,
    bullet wound]
  forceful-push: [shove, knockback, push back, barge, sumo, shoulder, drive back, bouncer, topple]
  hardy: [recover, second wind, resilient, rugged, stamina, bounce back, shake it off, endurance, survivor, outdoorsman]
  immovable: [stand firm, hold ground, steadfast, rooted, stable, hold the line, unyielding, solid, resist knockback]
  improved-bodyguard: [sentinel, retaliate, protector, opportunity attack, counterattack, guardian, avenge, defend ally,
    champion]
  improvised-weapon: [bar fight, chair, bottle, tavern brawler, frying pan, makeshift, furniture, dirty fighting,
    crowbar, anything to hand]
  instant-reload: [fast reload, rapid reload, speed loader, ammunition, quick load, musket, crossbow expert, gunslinger,
    magazine]
  instant-stand: [kip up, get up, spring up, prone, acrobat, back on feet, jump up, gymnast, breakfall]
  lunge: [reach, thrust, leap attack, fencer, long strike, pounce, fleche, spear, extend]
  parry: [riposte, deflect, counter, swordsman, fend off, duellist, defend, turn blade, fencer]
  peripheral-vision: [eyes in the back of the head, flanking, uncanny dodge, awareness, watch my back, no backstab,
    all round sight, surrounded]
  power-hitter: [power attack, hit hard, extra damage, heavy blow, mighty blow, smash, smite, slugger, brute, cleave]
  precise-blow: [called shot, targeted strike, hit location, weak point, finesse, surgical strike, accurate, aimed blow]
  precise-shot: [called shot, sniper, marksman, sharpshooter, accurate, bullseye, hit location, pinpoint, archer]
  pressure-points: [nerve strike, nerve pinch, dim mak, paralyse, nonlethal, subdue, acupuncture, pain, monk]
  quick-draw: [fast draw, gunslinger, cowboy, showdown, iaijutsu, holster, ready weapon, duel, gunfighter, outlaw]
  quick-reflexes: [initiative, combat reflexes, fast, react, act first, lightning reflexes, improved initiative,
    twitchy, alert]
  running-start: [move and attack, spring attack, mobile, skirmisher, close distance, hit and run, advance, momentum]
  select-target: [friendly fire, shoot into melee, safe shot, bystanders, careful shot, hostage, crowd, fire discipline]
  sprinting: [run, fast, dash, flee, speed, chase, athlete, runner, escape, swift, fleet footed, race, jog, sport,
    track and field, quick feet, messenger]
  steady-shot: [aim, sniper, take aim, marksman, scope, patient, hunter, rifleman, brace, steady hands]
  stunning-blow: [knockout, daze, stunning strike, sucker punch, stagger, boxer, concuss, cosh, KO, wind]
  throw: [judo, flip, wrestler, hip toss, suplex, takedown, trip, aikido, body slam, hurl]
  total-defense: [full defence, all out defence, evade, turtle, defensive, stay alive, dodge action, cautious,
    take cover]
  tough: [soak, shrug off, resilient, durable, take a hit, hardened, rugged, tank, grizzled, veteran, toughness]
  trick-shot: [ricochet, stunt shot, bank shot, ignore cover, showman, sharpshooter, gunslinger, exhibition,
    curve bullet]
  tumble: [acrobat, roll, gymnast, somersault, parkour, cartwheel, flip, dive, jump, leap, stuntman, circus]
  two-fisted: [dual wield, two weapon fighting, ambidextrous, two swords, flurry, double attack, off hand,
    one two punch, twin blades]

  # Psionics
  amnesia: [erase memory, mind wipe, forget, memory loss, modify memory, blank, brainwash, neuralyzer, cover tracks]
  boost-skill: [inspire, assist, help, guidance, buff, encourage, support, bless, bardic inspiration, coach]
  clear-head: [sober up, cure hangover, soothe, calm, remove pain, cleanse mind, comfort, relieve, wake up, restoration]
  detect-lie: [lie detector, truth, zone of truth, polygraph, sense deceit, telepath, honesty, catch liar, empath]
  detect-psi: [sense psychic, find psychics, psi sense, psychic radar, read aura, scan, power level, psychic hunter]
  disguise-true-nature: [pass for human, glamour, human form, masquerade, illusion, hide monster, veil, mask, obfuscate]
  dream-vision: [dreamwalker, send dream, sleep, message, nightmare, oneiromancy, sending, sandman, astral]
  heal-sanity: [restore sanity, cure madness, psychic healer, soothe mind, therapy, comfort, empath, mend mind,
    calm emotions]
  intuition: [hunch, gut feeling, sixth sense, instinct, oracle, insight, augury, just knows, clairvoyant, psychic]
  item-history: [psychometry, object reading, see the past, postcognition, psychic detective, impressions, touch,
    legend lore, retrocognition]
  know-skills: [read abilities, scan, assess, size up, read talents, probe, psychic touch, profile]
  know-statistics: [read stats, scan, assess, size up, gauge strength, measure, psychic touch, read aura]
  know-weaknesses: [find weakness, read flaws, scan, sense fears, probe, psychic touch, vulnerabilities, exploit]
  mental-link: [telepathy, mind speech, mindlink, twin bond, silent talk, psychic bond, communicate, rapport, hive mind,
    telesend]
  mind-blast: [psychic attack, mental blow, psychic damage, mind bolt, brain fry, mind spike, psi strike, scanner,
    mind flayer]
  mind-shield: [mental barrier, psychic defence, block telepathy, mind blank, thought shield, occlumency, protect mind,
    mental fortress]
  precognitive-visions: [prophecy, see the future, seer, prophet, premonition, oracle, foresight, clairvoyant,
    fortune teller, omens, predict, precognition]
  psipher: [sense psychic attack, psychic alarm, detect intrusion, trace, warning, counter psi, psi sense,
    identify psychic]
  refresh: [restore maneuver, second wind, energise, recharge, reinvigorate, support, rally ally, renew, extra use]
  see-invisible: [sense minds, detect life, true sight, find hidden, sense presence, see ghosts, mind radar, blindsense,
    reveal]
  send-horrific-vision: [drive mad, nightmare, terrify, hallucination, illusion, phantasm, cause fear, dementation,
    torment, horror]
  stun: [daze, knock out, paralyse, hold person, incapacitate, sleep, confuse, nonlethal, psychic shock, disorient]
  teleaverse: [implant fear, cause phobia, repel, cause fear, antipathy, mind control, revulsion, conditioning]
  telecommand: [mind control, command, dominate, compel, obey, puppet, order, enslave, the voice, telepath]
  telecompulse: [implant urge, obsession, geas, mind control, compel, craving, brainwash, suggestion]
  teleconvince: [mind trick, suggestion, charm person, psychic persuasion, mind control, influence, jedi, enthral,
    manipulate]
  telekinesis: [move objects, levitate, psychokinesis, mage hand, poltergeist, lift with mind, float, TK, the force,
    spoon bending]
  teleread: [mind reading, read thoughts, telepathy, detect thoughts, empath, probe, opinions, mentalist, psychic,
    feelings]
  the-sight: [second sight, see auras, sense supernatural, third eye, detect evil, medium, detect undead, auspex,
    spot monsters, divine sense]

  # Spells
  alchemy: [potions, alchemist, brew, elixir, witch, cauldron, philtre, herbalist, concoction, tincture, apothecary,
    love potion]
  cartomancy: [fortune teller, tarot, divination, palm reading, astrology, soothsayer, oracle, augury, horoscope, seer,
    tea leaves, mystic]
  communicate-with-spirit: [medium, seance, ghost, speak with dead, shaman, necromancer, spiritualist, ouija, ancestors,
    channel, commune, pray, patron]
  counterspell: [cancel magic, negate, block spell, antimagic, dispel, abjuration, magic defence, wizard duel, nullify]
  create-item: [conjure, materialise, make from nothing, fabricate, summon object, create food, creation, manifest,
    genie]
  detect-poison: [sniff, test food, toxin, tainted, food taster, purity, safe to eat, spiked, smell]
  direct-damage-red: [fireball, lightning bolt, magic missile, attack spell, blast, fire, evocation, pyromancer,
    battle mage, smite, burn, ice, elementalist, eldritch blast]
  direct-damage-yellow: [force bolt, nonlethal spell, magic missile, attack spell, shock, zap, concussion, battle mage,
    bruise, knock out, wind]
  enchant-item-basic-abilities: [magic item, enchanter, imbue, artificer, magic sword, charm, talisman, infuse, amulet,
    magic ring, runesmith]
  enchant-item-curse-item: [cursed object, hex, jinx, trap item, poisoned gift, bad luck charm, witch, malediction,
    enchanter]
  enchant-item-spells: [scroll, wand, store spell, charge item, spell storing, rune, glyph, artificer, enchanter,
    magic item]
  enchant-voodoo-doll: [poppet, effigy, pins, witch doctor, hoodoo, sympathetic magic, hex, bokor, torment,
    curse from afar]
  enchantment-permanence: [permanent, forever, artifact, relic, permanency, eternal, legendary item, master enchanter,
    unlimited uses]
  enchantment-persistence: [lasting, durable, extend duration, long lasting, preserve magic, keep enchantment, prolong,
    enchanter]
  evil-eye: [curse, hex, jinx, witch, bestow curse, malediction, debuff, afflict, gaze, hag, warlock]
  force-wall: [magic shield, barrier, force field, mage armor, protection, wall of force, deflect, abjuration, bubble]
  fumble: [drop, butterfingers, disarm spell, grease, clumsy, slip, expelliarmus, prank, let go]
  haste: [speed up, fast, quicken, accelerate, swift, longstrider, expeditious retreat, time magic, hurry]
  healing-spell: [heal, cure wounds, cleric, lay on hands, faith healer, priest, white magic, paladin, restore, miracle,
    mend wounds, druid]
  hide-enchantments: [conceal magic, mask aura, nondetection, disguise item, magic aura, obscure, undetectable,
    cloak magic]
  identify: [analyse magic, appraise, read enchantment, arcana, examine item, lore, what spell, detect curse, inspect]
  invisibility: [invisible, unseen, vanish, hide, stealth, sneak, cloak, disappear, illusionist, obfuscate, shadow]
  know-spells: [read spellbook, scan mage, assess wizard, learn spells, spy on magic, size up caster, arcane sight,
    repertoire]
  light: [torch, glow, lantern, illuminate, lamp, daylight, cantrip, shine, radiance, candle]
  lock-enchantments: [seal magic, protect enchantment, resist dispel, bind spell, fix curse, arcane lock, anchor,
    tamper proof]
  minor-curse: [hex, jinx, bane, cantrip, debuff, hedge witch, ill wish, annoy, malediction]
  minor-exorcism: [exorcist, banish, turn undead, priest, cleric, cast out, demon hunter, holy, repel evil,
    ghost hunter, true faith]
  mystically-skilled: [grant skill, borrow skill, bless, enhance ability, buff, guidance, lend talent, instant expert,
    empower]
  port: [teleport, portal, blink, dimension door, misty step, gate, warp, travel, apparate, jump, escape]
  reflectspell: [spell turning, mirror, bounce back, rebound, reflect magic, redirect, return to sender, magic defence]
  remove-enchantment: [dispel magic, disenchant, remove curse, break spell, cleanse, purify, lift curse, unbind,
    curse breaker]
  scry: [crystal ball, clairvoyance, remote viewing, divination, far sight, spy, locate, magic mirror, seer,
    watch from afar]
  sense-magic: [detect magic, feel magic, aura, dowsing, arcane sense, witch finder, magic radar, sensitive,
    find wizards]
  share-mana: [give mana, transfer power, lend energy, battery, channel, coven, support caster, apprentice, donate]
  slow: [hinder, entangle, hamper, snare, freeze, lethargy, time magic, web, root, immobilise]
  summon-bind: [summoner, conjurer, demon, demonologist, warlock, necromancer, elemental, call animals, pact, pentagram,
    raise dead, minion, cultist]
  transmogrify: [transform, polymorph, alter self, mutate, wild shape, grow claws, transmutation, change body, morph,
    druid]
  ward: [magic circle, protection, glyph, barrier, sanctuary, keep out, rune, sigil, trap, consecrate, alarm,
    abjuration]

  # Supernatural Abilities
  anaerobic: [no breathing, breathe underwater, gills, undead, robot, vacuum, mermaid, aquatic, cannot drown, diver,
    hold breath, android]
  aura-of: [presence, frightful presence, awe, majesty, radiate, mood, emotion, glamour, pheromones, angel, siren, halo]
  damage-reduction: [bulletproof, resistance, armour, invulnerable, soak, fireproof, fortitude, tough hide, golem,
    stone skin]
  drain-life: [vampire, blood drinker, life steal, leech, feed, succubus, energy drain, parasite, wraith, suck blood]
  immune-to-disease: [never sick, immunity, plague, infection, undead, immortal, divine health, germs, illness, robot]
  immune-to-physical-attacks: [invulnerable, invincible, indestructible, unkillable, immortal, bulletproof, ghost, god,
    superman, impervious]
  incorporeal: [ghost, spirit, phase, walk through walls, intangible, ethereal, insubstantial, phantom, spectre, mist,
    wraith, astral]
  limited-omniscience: [all knowing, metagame, fourth wall, god, oracle, cosmic awareness, knows everything,
    out of character, deity]
  no-sanity-loss: [immune to madness, alien mind, eldritch, emotionless, unshakeable, inhuman, robot, immune to horror,
    old one]
  omnieater: [eat anything, iron stomach, immune to poison, glutton, devour, omnivore, ghoul, scavenger, goat, hungry]
  possession: [body snatcher, take over, demon, ghost, control body, puppet, magic jar, host, body swap, dominate]
  preternatural-speed: [super speed, celerity, extra attack, speedster, extra action, blur, action surge, vampire, fast,
    act twice]
  rapid-healing: [regenerate, healing factor, fast healing, troll, werewolf, recover, regrow, self heal, immortal]
  shapeshifter: [werewolf, transform, change form, lycanthrope, wild shape, changeling, skinwalker, polymorph,
    animal form, doppelganger, protean, morph]

# Offered when nothing matches.
write_ins: [area-of-knowledge, artisan-craftsman, performer, compulsion-toward, dark-secret]

gear_groups:
  weapons: [weapon, arms, fight]
  armor: [protection, defence, clothes]
  equipment: [tools, supplies]
  medicines: [drugs, pills, pharmacy]
  street-drugs: [narcotics, dope, addict]
  bombs-and-grenades: [explosives, dynamite]
  sample-potions: [elixir, alchemy]
  sample-magic-items: [enchanted, artifact]

gear:
  axe: [hatchet, tomahawk, viking]
  blackjack: [cosh, sap, thug]
  bow-arrow: [archer, longbow, hunter]
  brass-knuckles: [knuckleduster, brawler]
  club: [bat, baton, truncheon, cudgel]
  crossbow: [bolt, archer]
  handgun: [pistol, gun, revolver, sidearm, firearm, police]
  knife-long: [dagger, machete, bayonet, blade]
  knife-short: [dagger, switchblade, penknife, blade]
  large-gun: [rifle, shotgun, musket, firearm, soldier]
  mace: [hammer, flail]
  rock: [stone, brick, sling]
  spear: [lance, pike, javelin, polearm]
  staff: [stick, cane, quarterstaff]
  sword-broad: [longsword, sabre, cutlass, katana, blade]
  sword-fencing: [rapier, foil, epee, blade]
  sword-two-handed: [greatsword, claymore, blade]
  bulletproof-vest: [kevlar, flak jacket, body armor]
  chainmail-shirt: [hauberk, knight]
  leather-vest: [jacket, jerkin, coat]
  suit-of-plate-mail: [knight, full plate]
  bottle-of-booze: [whisky, drink, alcohol, beer, wine, liquor, flask]
  electrical-repair-kit: [toolbox, electrician, wires]
  flashlight: [torch, lamp, lantern, light]
  mechanical-repair-kit: [toolbox, mechanic, wrench, spanner]
  medical-kit: [first aid, bandages, medic, doctor, medkit, heal]
  poison-generic: [toxin, venom, arsenic, cyanide]
  analgesic: [painkiller, aspirin]
  ether: [anaesthetic]
  sedative: [sleeping pills, tranquilliser]
  alcohol: [drink, booze, beer, wine, whisky]
  marijuana: [cannabis, weed, pot]
  opiate: [morphine, heroin, opium, laudanum]
  speed: [amphetamine, stimulant]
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
  crowbar: [pry bar, burglar]
