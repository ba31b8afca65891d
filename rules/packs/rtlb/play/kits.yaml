# The book has no kits, so these are Pointwright's own. To let them stack, a kit spends 9 STAT points at most. Only a
# flaw takes a handicap, and only one, worth 3 points at most. Each meets the Prerequisites module.
kits:
  - name: Medic
    group: Trades
    summary: You patch people up where they fall, and can operate if you must.
    keywords: [
      medic, doctor, nurse, paramedic, healer, corpsman, physician, first aid, bandage, heal, wound, hospital,
      ambulance, stretcher bearer, orderly, midwife, medical, medicine, emt, cleric]
    picks:
      - {trait: first-aid, level: 4}
      - {trait: iq, level: 3}
      - {trait: physician, level: 2}
      - {trait: biology, level: 2}
      - {trait: surgery, level: 1}
    suggests: [surgery, pharmacy, physician, biology, fearless, psychoanalysis, dodge, chemistry, alertness]
    gear: [medical-kit, bandages, flashlight]

  - name: Surgeon
    group: Trades
    summary: You operate on the living and find out what killed the dead.
    keywords: [
      surgeon, doctor, sawbones, operate, operation, scalpel, surgical, coroner, pathologist, mortician, undertaker,
      anatomy, anatomist, dentist, hospital, barber surgeon]
    picks:
      - {trait: surgery, level: 3}
      - {trait: iq, level: 3}
      - {trait: first-aid, level: 3}
      - {trait: autopsy, level: 1}
    suggests: [physician, biology, pharmacy, forensics, autopsy, stoic, wealth, ancient-language]
    gear: [medical-kit, bandages, knife-short]

  - name: Soldier
    group: Trades
    summary: You shoot straight, keep your head down and hold your nerve.
    keywords: [
      soldier, army, military, veteran, infantry, trooper, marine, sergeant, corporal, mercenary, rifleman, commando,
      legionnaire, war, fighter, warrior, gun, rifle, shoot, deserter]
    picks:
      - {trait: ranged-weapons, level: 4}
      - {trait: dex, level: 3}
      - {trait: dodge, level: 2}
      - {trait: unarmed-combat, level: 1}
      - {trait: tactics, level: 1}
      - {trait: fearless, level: 1}
    suggests: [
      dodge, tactics, close-weapons, unarmed-combat, fearless, alertness, thrown-weapons, first-aid, tough, healthy]
    gear: [large-gun, knife-short, uniform, canteen]

  - name: Burglar
    group: Trades
    summary: You get past locks, find what is hidden and leave with it.
    keywords: [
      burglar, thief, rogue, robber, safecracker, housebreaker, cat burglar, heist, steal, rob, break in, lockpick,
      locksmith, sneak, stealth, criminal, jewel thief, bank robber]
    picks:
      - {trait: pick-lock, level: 3}
      - {trait: dex, level: 3}
      - {trait: search-virtual-location, level: 2}
      - {trait: hold-out, level: 1}
      - {trait: dodge, level: 1}
    suggests: [alertness, escape-artist, pick-pocket, hold-out, dodge, stash-site, contact, lie, night-vision]
    gear: [lockpicks, dark-clothes, crowbar, flashlight, rope, knife-short]

  - name: Scholar
    group: Trades
    summary: You know history and old languages, and where to look up the rest.
    keywords: [
      scholar, professor, academic, student, librarian, historian, teacher, researcher, sage, bookworm, scribe,
      archivist, tutor, lecturer, university, study, read, book, learned, clever, nerd, smart, expert, history,
      research, philosopher, absent minded]
    picks:
      - {trait: library-use, level: 4}
      - {trait: iq, level: 3}
      - {trait: history, level: 2}
      - {trait: ancient-language, subject: Latin, level: 4}
    suggests: [
      history, speed-reader, language, anthropology, fine-arts, cryptography, archaeology, logic-deduction, law]
    gear: [reference-books, notebook-and-pen, magnifying-glass, flashlight]

  - name: Detective
    group: Trades
    summary: You read a crime scene, question suspects and catch them lying.
    keywords: [
      detective, private eye, investigator, sleuth, inspector, gumshoe, investigate, clue, murder, mystery, solve,
      deduce, noir, inquisitive, inquisitor, forensic, crime scene]
    picks:
      - {trait: forensics, level: 3}
      - {trait: iq, level: 3}
      - {trait: interrogate, level: 2}
      - {trait: truth-sense, level: 1}
      - {trait: search-virtual-location, level: 2}
    suggests: [
      logic-deduction, truth-sense, alertness, contact, law, detect-information, pat-down, ranged-weapons, dodge]
    gear: [magnifying-glass, notebook-and-pen, camera, flashlight]

  - name: Police Officer
    group: Trades
    summary: You know the law, search suspects and can win a scuffle.
    keywords: [
      police, policeman, policewoman, cop, constable, sheriff, deputy, marshal, lawman, watchman, city watch, patrol,
      arrest, bobby, gendarme, warden, customs, fbi]
    picks:
      - {trait: law, level: 2}
      - {trait: pat-down, level: 3}
      - {trait: iq, level: 3}
      - {trait: ranged-weapons, level: 2}
      - {trait: unarmed-combat, level: 2}
      - {trait: contact, subject: The police station, level: 2}
    suggests: [interrogate, intimidate, alertness, dodge, forensics, close-weapons, first-aid, fearless]
    gear: [handgun, flashlight, bulletproof-vest, handcuffs, uniform, two-way-radio]

  - name: Spy
    group: Trades
    summary: You pass as someone else and learn secrets from small talk.
    keywords: [
      spy, secret agent, espionage, undercover, infiltrator, infiltrate, operative, mole, informant, double agent,
      intelligence, spook, disguise, codebreaker, cipher, eavesdrop, cia]
    picks:
      - {trait: disguise, level: 2}
      - {trait: iq, level: 3}
      - {trait: lie, level: 3}
      - {trait: detect-information, level: 1}
      - {trait: cryptography, level: 1}
      - {trait: hold-out, level: 1}
    suggests: [detect-information, language, alertness, inscrutable, pick-lock, contact, ranged-weapons, seduce, dodge]
    gear: [disguise-kit, camera, dark-clothes, binoculars]

  - name: Con Artist
    group: Trades
    summary: You tell a tall story so well that people hand over their money.
    keywords: [
      con artist, conman, con man, swindler, grifter, charlatan, fraud, trickster, liar, hustler, scammer, cheat, bluff,
      deceive, trick, impostor, imposter, forger, scoundrel, smooth talker, lie, forgery, smooth talking]
    picks:
      - {trait: fast-talk, level: 3}
      - {trait: iq, level: 3}
      - {trait: lie, level: 3}
    suggests: [disguise, persuade, haggle, charisma, seduce, luck, pick-pocket, escape-artist, inscrutable]
    gear: [fine-clothes, deck-of-cards, knife-short]

  - name: Diplomat
    group: Trades
    summary: You win people over one at a time, in more than one language.
    keywords: [
      diplomat, ambassador, envoy, negotiator, emissary, consul, mediator, courtier, negotiate, persuade, convince,
      face, tactful, embassy, peacemaker, interpreter, translator]
    picks:
      - {trait: persuade, level: 3}
      - {trait: iq, level: 3}
      - {trait: language, subject: French, level: 3}
      - {trait: current-events, level: 2}
    suggests: [charisma, language, detect-information, contact, stoic, lie, administration, orate, truth-sense]
    gear: [fine-clothes, notebook-and-pen, watch]

  - name: Politician
    group: Trades
    summary: You sway a crowd, and know which office to call.
    keywords: [
      politician, senator, mayor, councillor, councilor, orator, activist, agitator, revolutionary, rebel, demagogue,
      leader, governor, speech, campaign, election, union, rabble rouser, public speaking, cult leader]
    picks:
      - {trait: orate, level: 2}
      - {trait: persuade, level: 2}
      - {trait: iq, level: 3}
      - {trait: administration, level: 2}
      - {trait: lie, level: 2}
    suggests: [charisma, contact, current-events, law, fast-talk, blackmail-material, wealth, stoic]
    gear: [fine-clothes, watch]

  - name: Lawyer
    group: Trades
    summary: You know the law and can argue anyone's side of it.
    keywords: [
      lawyer, attorney, barrister, solicitor, advocate, judge, magistrate, prosecutor, counsel, notary, legal, court,
      trial, argue, paralegal, jurist]
    picks:
      - {trait: law, level: 4}
      - {trait: iq, level: 3}
      - {trait: persuade, level: 2}
      - {trait: library-use, level: 1}
    suggests: [interrogate, library-use, administration, orate, truth-sense, lie, business, contact, wealth]
    gear: [reference-books, fine-clothes, notebook-and-pen]

  - name: Journalist
    group: Trades
    summary: You follow the news, and get people to say more than they meant to.
    keywords: [
      journalist, reporter, writer, author, editor, photographer, correspondent, columnist, blogger, press, news,
      newspaper, interview, scoop, gossip, nosy, novelist]
    picks:
      - {trait: current-events, level: 3}
      - {trait: iq, level: 3}
      - {trait: detect-information, level: 2}
      - {trait: contact, subject: A newspaper, level: 2}
      - {trait: library-use, level: 2}
    suggests: [fast-talk, persuade, truth-sense, library-use, alertness, blackmail-material, history, lie]
    gear: [notebook-and-pen, camera, flashlight]

  - name: Merchant
    group: Trades
    summary: You buy low, sell high and have money to show for it.
    keywords: [
      merchant, trader, shopkeeper, dealer, pedlar, peddler, salesman, saleswoman, businessman, businesswoman, banker,
      broker, entrepreneur, tycoon, bargain, barter, buy, sell, shop, market, business, finance]
    picks:
      - {trait: haggle, level: 4}
      - {trait: iq, level: 3}
      - {trait: business, level: 2}
      - {trait: wealth, level: 2}
    suggests: [wealth, item-source, contact, persuade, lie, language, administration, mathematics]
    gear: [notebook-and-pen, fine-clothes, watch]

  - name: Clerk
    group: Trades
    summary: You know how offices work, and can find any record in them.
    keywords: [
      clerk, secretary, bureaucrat, civil servant, accountant, bookkeeper, administrator, official, manager, assistant,
      office, paperwork, files, quartermaster, steward, organised, organized, postman]
    picks:
      - {trait: administration, level: 4}
      - {trait: iq, level: 3}
      - {trait: library-use, level: 2}
      - {trait: mathematics, level: 1}
      - {trait: business, level: 1}
    suggests: [law, business, speed-reader, contact, library-use, current-events, cryptography, persuade]
    gear: [notebook-and-pen, watch]

  - name: Scientist
    group: Trades
    summary: You answer questions on physics and chemistry, and can research the rest.
    keywords: [
      scientist, physicist, mathematician, boffin, science, laboratory, lab, experiment, researcher, astronomer, genius,
      egghead, theory, maths, math, professor, biologist, biology, physics, geologist, zoologist, mad scientist]
    picks:
      - {trait: physics, level: 3}
      - {trait: mathematics, level: 3}
      - {trait: iq, level: 3}
      - {trait: chemistry, level: 2}
      - {trait: library-use, level: 2}
    suggests: [chemistry, biology, library-use, electronics, computer-science, logic-deduction, speed-reader, contact]
    gear: [laboratory-kit, reference-books, notebook-and-pen, flashlight]

  - name: Chemist
    group: Trades
    summary: You make medicines and poisons, and can tell which is which.
    keywords: [
      chemist, pharmacist, apothecary, druggist, herbalist, poisoner, toxicologist, drug, poison, remedy, herb, pill,
      brew, antidote, dispensary, drug dealer, chemistry, alchemist, potions]
    picks:
      - {trait: pharmacy, level: 2}
      - {trait: iq, level: 3}
      - {trait: chemistry, level: 3}
      - {trait: biology, level: 2}
      - {trait: botany, level: 1}
      - {trait: acute-taste, level: 1}
    suggests: [botany, physician, first-aid, library-use, acute-taste, item-source, haggle, demolitions]
    gear: [laboratory-kit, reference-books, medical-kit]

  - name: Mechanic
    group: Trades
    summary: You mend engines and machines, and can build new ones.
    keywords: [
      mechanic, engineer, tinker, tinkerer, inventor, machinist, handyman, repair, fix, mend, build, engine, machine,
      garage, artificer, technician, clockwork, plumber, gadget, robot]
    picks:
      - {trait: mechanics, level: 3}
      - {trait: iq, level: 3}
      - {trait: electronics, level: 1}
      - {trait: operate, subject: Cars, level: 2, cost: easy}
    suggests: [electronics, operate, physics, mathematics, pick-lock, item-source, demolitions, haggle]
    gear: [mechanical-repair-kit, flashlight, crowbar]

  - name: Hacker
    group: Trades
    summary: You break into computers and rewire what you cannot break into.
    keywords: [
      hacker, programmer, coder, computer, software, hack, netrunner, decker, cyberpunk, geek, techie, electrician,
      electronics, internet, developer, cyber]
    picks:
      - {trait: computer-science, level: 3}
      - {trait: iq, level: 3}
      - {trait: electronics, level: 1}
      - {trait: cryptography, level: 1}
      - {trait: library-use, level: 1}
    suggests: [electronics, cryptography, mathematics, library-use, contact, speed-reader, lie, current-events]
    gear: [laptop, mobile-phone, electrical-repair-kit]

  - name: Bomb Expert
    group: Trades
    summary: You build bombs, and make other people's safe.
    keywords: [
      bomb, sapper, saboteur, demolitions, explosives, dynamite, bomber, anarchist, miner, blast, blow up, defuse,
      bomb squad, sabotage, grenadier, detonator]
    picks:
      - {trait: demolitions, level: 3}
      - {trait: iq, level: 3}
      - {trait: defuse-bomb, level: 3}
    suggests: [chemistry, electronics, mechanics, thrown-weapons, fearless, dodge, luck]
    gear: [bomb-defusing-kit, flashlight, watch, lighter]

  - name: Driver
    group: Trades
    summary: You drive fast, know the roads and keep the car running.
    keywords: [
      driver, chauffeur, cabbie, taxi, trucker, courier, racer, getaway, wheelman, drive, car, lorry, truck, motorist,
      coachman, biker, racing]
    picks:
      - {trait: operate, subject: Cars, level: 4, cost: easy}
      - {trait: dex, level: 3}
      - {trait: mechanics, level: 1}
      - {trait: navigation-cartography, level: 2}
      - {trait: alertness, level: 1}
    suggests: [mechanics, dodge, alertness, quick-reflexes, contact, luck, fearless]
    gear: [mechanical-repair-kit, flashlight, map]

  - name: Pilot
    group: Trades
    summary: You fly aircraft and find your way by the chart.
    keywords: [
      pilot, aviator, airman, flyer, flier, ace, astronaut, air force, fly, plane, aeroplane, airplane, aircraft,
      airship, helicopter, starship, navigator, spaceship]
    picks:
      - {trait: operate, subject: Aircraft, level: 4, cost: easy}
      - {trait: dex, level: 3}
      - {trait: navigation-cartography, level: 3}
      - {trait: fearless, level: 1}
    suggests: [mechanics, alertness, ranged-weapons, quick-reflexes, electronics, luck, dodge]
    gear: [two-way-radio, flashlight, map, compass]

  - name: Sailor
    group: Trades
    summary: You handle a ship, read a chart and hold your own in port.
    keywords: [
      sailor, seaman, mariner, pirate, buccaneer, privateer, navy, naval, captain, fisherman, deckhand, ship, boat, sea,
      sail, corsair, whaler, harbour, harbor]
    picks:
      - {trait: operate, subject: Ships, level: 3, cost: easy}
      - {trait: dex, level: 3}
      - {trait: navigation-cartography, level: 3}
      - {trait: unarmed-combat, level: 2}
      - {trait: hold-your-alcohol, level: 1}
    suggests: [close-weapons, dodge, language, fencing, ranged-weapons, contact, fearless, artillery-weapons]
    gear: [knife-short, bottle-of-booze, rope, compass]

  - name: Brawler
    group: Trades
    summary: You settle things with your fists, and can take a punch.
    keywords: [
      brawler, boxer, wrestler, bouncer, bruiser, prizefighter, pugilist, fist, punch, brawl, fight, strong, tough,
      muscle, strongman, docker, labourer, laborer, grapple, wrestle]
    picks:
      - {trait: unarmed-combat, level: 4}
      - {trait: str, level: 3}
      - {trait: dodge, level: 2}
      - {trait: impervious-to-pain, level: 1}
      - {trait: fearless, level: 1}
    suggests: [power-hitter, tough, healthy, dodge, intimidate, forceful-punch, close-weapons, hold-your-alcohol]
    gear: [brass-knuckles, bandages]

  - name: Martial Artist
    group: Trades
    summary: You strike and throw with empty hands.
    keywords: [
      martial artist, monk, karate, kung fu, judo, ninja, kickboxer, black belt, sensei, dojo, kick, unarmed, aikido,
      shaolin, self-defence, self-defense, martial arts]
    picks:
      - {trait: martial-arts-attack, level: 3}
      - {trait: str, level: 3}
      - {trait: martial-arts-defend, level: 2}
    suggests: [dex, dodge, quick-reflexes, alertness, stoic, power-hitter, impervious-to-pain, sprinting]
    gear: [staff, bandages]

  - name: Knight
    group: Trades
    summary: You fight with sword or axe, and do not frighten easily.
    keywords: [
      knight, warrior, fighter, paladin, swordsman, swordswoman, barbarian, gladiator, viking, samurai, crusader,
      squire, champion, sellsword, sword, axe, armour, armor, melee, spear, mace, shield, club]
    picks:
      - {trait: close-weapons, level: 4}
      - {trait: str, level: 3}
      - {trait: dodge, level: 2}
      - {trait: tactics, level: 1}
      - {trait: fearless, level: 2}
    suggests: [power-hitter, tough, healthy, dodge, tactics, intimidate, impervious-to-pain, history]
    gear: [sword-broad, chainmail-shirt]

  - name: Duellist
    group: Trades
    summary: You are quick with a rapier and hard to hit.
    keywords: [
      duellist, duelist, fencer, swashbuckler, musketeer, cavalier, rapier, sabre, saber, foil, duel, fencing, dashing,
      blade, bravo, highwayman]
    picks:
      - {trait: fencing, level: 4}
      - {trait: dex, level: 3}
      - {trait: dodge, level: 3}
      - {trait: fearless, level: 1}
    suggests: [quick-reflexes, quick-draw, luck, seduce, alertness, ranged-weapons, tactics]
    gear: [sword-fencing, fine-clothes]

  - name: Gunslinger
    group: Trades
    summary: You rarely miss, and people know it.
    keywords: [
      gunslinger, gunfighter, cowboy, cowgirl, sharpshooter, marksman, sniper, gunman, bounty hunter, outlaw, bandit,
      pistol, revolver, shooter, western, quick draw]
    picks:
      - {trait: ranged-weapons, level: 4}
      - {trait: dex, level: 3}
      - {trait: alertness, level: 2}
      - {trait: intimidate, level: 1}
      - {trait: dodge, level: 2}
    suggests: [quick-draw, quick-reflexes, dodge, intimidate, fearless, luck, tough]
    gear: [handgun]

  - name: Hunter
    group: Trades
    summary: You know the wild and its animals, and can bring one down.
    keywords: [
      hunter, ranger, tracker, scout, archer, trapper, poacher, woodsman, gamekeeper, guide, survivalist, outlander,
      hunt, bow, forest, wilderness, outdoors, survival, forager, camper, tracking]
    picks:
      - {trait: ranged-weapons, level: 3}
      - {trait: dex, level: 3}
      - {trait: area-of-knowledge, subject: Tracks and game, level: 2, cost: easy}
      - {trait: navigation-cartography, level: 2}
      - {trait: alertness, level: 2}
      - {trait: botany, level: 1}
    suggests: [alertness, zoology, close-weapons, botany, first-aid, dodge, night-vision, healthy, thrown-weapons]
    gear: [bow-arrow, knife-short, compass, rations, sleeping-bag]

  - name: Bodyguard
    group: Trades
    summary: You see trouble coming and put yourself in its way.
    keywords: [
      bodyguard, guard, protector, security, sentry, escort, guardian, defender, doorman, protect, defend, watchful,
      vigilant, tank, secret service, observant]
    picks:
      - {trait: alertness, level: 3}
      - {trait: dex, level: 3}
      - {trait: dodge, level: 3}
      - {trait: unarmed-combat, level: 2}
      - {trait: pat-down, level: 2}
    suggests: [ranged-weapons, tough, healthy, intimidate, first-aid, quick-reflexes, fearless, close-weapons]
    gear: [bulletproof-vest, brass-knuckles, two-way-radio]

  - name: Gangster
    group: Trades
    summary: You frighten people for a living, and have friends in the underworld.
    keywords: [
      gangster, mobster, thug, enforcer, mafia, mob, gang, hoodlum, racketeer, loan shark, heavy, goon, henchman, bully,
      threaten, menacing, underworld, criminal, intimidate, crime boss, drug lord]
    picks:
      - {trait: intimidate, level: 2}
      - {trait: str, level: 3}
      - {trait: close-weapons, level: 3}
      - {trait: contact, subject: The local gang, level: 2}
      - {trait: third-degree, level: 1}
    suggests: [unarmed-combat, ranged-weapons, third-degree, dodge, tough, lie, hold-out, fearless]
    gear: [blackjack, fine-clothes]

  - name: Assassin
    group: Trades
    summary: You strike once, before anyone knows that there is a fight.
    keywords: [
      assassin, hitman, hit man, killer, murderer, cutthroat, ninja, slayer, executioner, assassinate, kill, backstab,
      ambush, contract killer, dagger, silent]
    picks:
      - {trait: assassin, level: 2}
      - {trait: iq, level: 3}
      - {trait: close-weapons, level: 3}
      - {trait: hold-out, level: 2}
    suggests: [ranged-weapons, disguise, dodge, lie, alertness, pick-lock, pharmacy, inscrutable]
    gear: [knife-long, dark-clothes]

  - name: Smuggler
    group: Trades
    summary: You move goods that nobody is meant to find.
    keywords: [
      smuggler, bootlegger, fence, black market, contraband, gunrunner, trafficker, fixer, spiv, smuggle, hide, conceal,
      stash, shady, scavenger]
    picks:
      - {trait: hold-out, level: 3}
      - {trait: iq, level: 3}
      - {trait: conceal-in-virtual-location, level: 2}
      - {trait: haggle, level: 2}
      - {trait: lie, level: 2}
      - {trait: contact, subject: The docks, level: 2}
    suggests: [stash-site, item-source, operate, fast-talk, navigation-cartography, language, dodge]
    gear: [dark-clothes, flashlight, map, backpack]

  - name: Entertainer
    group: Trades
    summary: You hold an audience, and charm it afterwards.
    keywords: [
      entertainer, singer, musician, bard, minstrel, performer, diva, troubadour, rock star, celebrity, cabaret, opera,
      jazz, band, sing, song, music, dancer, dance, juggler, magician, perform]
    picks:
      - {trait: performer, subject: Singing, level: 4, cost: easy}
      - {trait: iq, level: 3}
      - {trait: seduce, level: 2}
      - {trait: fine-arts, level: 2}
    suggests: [charisma, performer, persuade, social-drinking, contact, fast-talk, luck, disguise]
    gear: [musical-instrument, fine-clothes]

  - name: Actor
    group: Trades
    summary: You can play any part, on the stage or off it.
    keywords: [
      actor, actress, thespian, player, mimic, comedian, clown, jester, film star, movie star, theatre, theater, stage,
      act, drama, costume, impersonator]
    picks:
      - {trait: performer, subject: Acting, level: 3, cost: easy}
      - {trait: iq, level: 3}
      - {trait: disguise, level: 2}
      - {trait: lie, level: 2}
      - {trait: fine-arts, level: 1}
    suggests: [charisma, persuade, fast-talk, seduce, fine-arts, fencing, contact]
    gear: [disguise-kit, fine-clothes]

  - name: Artist
    group: Trades
    summary: You make fine pictures, and know what other people's are worth.
    keywords: [
      artist, painter, sculptor, illustrator, bohemian, designer, poet, curator, art dealer, critic, paint, draw, art,
      gallery, creative, portrait]
    picks:
      - {trait: artisan-craftsman, subject: Painting, level: 4, cost: easy}
      - {trait: dex, level: 3}
      - {trait: fine-arts, level: 3}
    suggests: [history, haggle, contact, alertness, seduce, library-use, luck]
    gear: [notebook-and-pen]

  - name: Artisan
    group: Trades
    summary: You make and sell things with your own hands.
    keywords: [
      artisan, craftsman, craftswoman, blacksmith, smith, carpenter, tailor, jeweller, jeweler, mason, cobbler, builder,
      guild, craft, forge, workshop, maker, sew, potter]
    picks:
      - {trait: artisan-craftsman, subject: Metalwork, level: 4, cost: easy}
      - {trait: dex, level: 3}
      - {trait: haggle, level: 2}
      - {trait: mechanics, level: 1}
    suggests: [mechanics, business, close-weapons, item-source, haggle, healthy, contact]
    gear: [mechanical-repair-kit]

  - name: Priest
    group: Trades
    summary: You know your faith, and people listen when you speak of it.
    keywords: [
      priest, priestess, cleric, shaman, preacher, vicar, minister, nun, friar, chaplain, rabbi, imam, missionary,
      acolyte, pastor, church, temple, religious, faith, pray, holy, religion, monk, devout, theologian]
    picks:
      - {trait: area-of-knowledge, subject: Theology, level: 3, cost: easy}
      - {trait: will, level: 3}
      - {trait: persuade, level: 2}
      - {trait: psychoanalysis, level: 1}
      - {trait: ancient-language, subject: Latin, level: 2}
      - {trait: faithful, level: 2}
    suggests: [iq, orate, stoic, fearless, history, first-aid, library-use, contact]
    gear: [holy-symbol, reference-books]

  - name: Psychiatrist
    group: Trades
    summary: You calm troubled minds, and draw out what they hide.
    keywords: [
      psychiatrist, psychologist, therapist, alienist, counsellor, counselor, shrink, analyst, hypnotist, mesmerist,
      social worker, therapy, asylum, listener, hypnosis, profiler]
    picks:
      - {trait: psychoanalysis, level: 4}
      - {trait: iq, level: 3}
      - {trait: hypnotize, level: 2}
      - {trait: physician, level: 1}
      - {trait: biology, level: 1}
    suggests: [truth-sense, detect-information, persuade, pharmacy, stoic, library-use]
    gear: [notebook-and-pen, watch]

  - name: Explorer
    group: Trades
    summary: You find lost places, and can date what is buried there.
    keywords: [
      explorer, archaeologist, archeologist, adventurer, treasure hunter, tomb raider, antiquarian, cartographer,
      surveyor, egyptologist, expedition, ruins, relic, map, dig, museum]
    picks:
      - {trait: archaeology, level: 3}
      - {trait: history, level: 3}
      - {trait: iq, level: 3}
      - {trait: navigation-cartography, level: 2}
      - {trait: search-virtual-location, level: 2}
    suggests: [ancient-language, anthropology, library-use, dodge, luck, language, ranged-weapons, fearless]
    gear: [map, compass, rope, backpack, flashlight, canteen]

  - name: Occultist
    group: Trades
    summary: You study the things that most people do not believe in.
    keywords: [
      occultist, occult, cultist, paranormal, ghost hunter, monster hunter, vampire hunter, demonologist, folklorist,
      parapsychologist, arcane, esoteric, forbidden, lore, myth, psychic, witch, wizard, druid, magic, mage, warlock,
      sorcerer, necromancer, medium, ghost, vampire, exorcist, fortune teller]
    picks:
      - {trait: area-of-knowledge, subject: The occult, level: 3, cost: easy}
      - {trait: iq, level: 3}
      - {trait: parabiology, level: 2}
      - {trait: ancient-language, subject: Latin, level: 3}
      - {trait: library-use, level: 2}
    suggests: [library-use, history, anthropology, fearless, cryptography, hypnotize, stoic]
    gear: [reference-books, candles-and-chalk, flashlight]

  - name: Innkeeper
    group: Trades
    summary: You feed people, pour their drinks and hear all their news.
    keywords: [
      innkeeper, bartender, barman, barmaid, publican, landlord, landlady, cook, chef, baker, waiter, waitress, host,
      tavern, inn, kitchen, restaurant, food]
    picks:
      - {trait: detect-information, level: 2}
      - {trait: iq, level: 3}
      - {trait: haggle, level: 2}
      - {trait: acute-taste, level: 2}
      - {trait: artisan-craftsman, subject: Cooking, level: 3, cost: easy}
    suggests: [contact, business, persuade, current-events, hold-your-alcohol, unarmed-combat, social-drinking]
    gear: [bottle-of-booze, knife-short]

  - name: Mad Scientist
    group: Trades
    summary: You build gadgets that ordinary science says cannot work.
    modules: [weird-science]
    keywords: [
      mad scientist, inventor, gadgeteer, artificer, tinkerer, steampunk, gadget, invention, ray gun, contraption,
      weird science, genius, death ray, tesla]
    picks:
      - {trait: electronics, level: 2}
      - {trait: weird-science, subject: Electrical, level: 2, based_on: electronics}
      - {trait: iq, level: 3}
      - {trait: physics, level: 2}
      - {trait: mathematics, level: 2}
    suggests: [mechanics, chemistry, library-use, item-source, computer-science]
    gear: [electrical-repair-kit, laboratory-kit]

  - name: Ship's Gunner
    group: Trades
    summary: You load and fire a ship's cannon.
    modules: [artillery]
    keywords: [
      gunner, cannoneer, artillery, artilleryman, cannon, broadside, bombardier, powder monkey, gunpowder, gun crew,
      siege, battery]
    picks:
      - {trait: artillery-weapons, level: 4}
      - {trait: dex, level: 3}
      - {trait: demolitions, level: 1}
      - {trait: close-weapons, level: 2}
      - {trait: fearless, level: 1}
    suggests: [ranged-weapons, operate, dodge, tactics, mathematics]
    gear: [knife-long]

  - name: Weapon Master
    group: Trades
    summary: You know the tricks of close combat, such as disarming a foe.
    modules: [combat-maneuvers]
    keywords: [
      weapon master, battle master, swordmaster, blademaster, man-at-arms, drill instructor, disarm, parry, lunge,
      manoeuvre, maneuver, technique, fighter]
    picks:
      - {trait: close-weapons, level: 4}
      - {trait: str, level: 3}
      - {trait: dodge, level: 2}
      - {trait: disarm-unarmed-close, level: 1, based_on: close-weapons}
      - {trait: lunge, level: 1, based_on: close-weapons}
      - {trait: block, level: 2, based_on: dodge}
    suggests: [dodge, tactics, parry, power-hitter, charge, healthy]
    gear: [sword-broad]

  - name: Aristocrat
    group: Backgrounds
    summary: You were born to money, good schools and useful friends.
    keywords: [
      aristocrat, noble, nobleman, noblewoman, lord, duke, duchess, baron, prince, princess, heir, heiress, gentleman,
      royal, rich, wealthy, posh, millionaire, ladyship, countess]
    picks:
      - {trait: wealth, level: 3}
      - {trait: fine-arts, level: 2}
      - {trait: contact, subject: High society, level: 2}
      - {trait: history, level: 1}
      - {trait: fencing, level: 2}
    suggests: [persuade, charisma, language, wealth, intimidate, stoic, propriety]
    gear: [fine-clothes, watch, sword-fencing]

  - name: Socialite
    group: Backgrounds
    summary: You are invited everywhere, and few can resist you.
    keywords: [
      socialite, charmer, flirt, seducer, seductress, femme fatale, courtesan, playboy, debutante, dandy, dilettante,
      model, charming, beautiful, handsome, attractive, glamorous, party, popular, seduce]
    picks:
      - {trait: seduce, level: 3}
      - {trait: iq, level: 3}
      - {trait: charisma, level: 1}
      - {trait: contact, subject: High society, level: 2}
      - {trait: current-events, level: 2}
    suggests: [persuade, social-drinking, wealth, lie, detect-information, blackmail-material, fine-arts, scandalize]
    gear: [fine-clothes]

  - name: Street Urchin
    group: Backgrounds
    summary: You grew up on the street, with light fingers and quick feet.
    keywords: [
      urchin, pickpocket, orphan, street kid, waif, cutpurse, runaway, guttersnipe, shoplifter, thief, streetwise, slum,
      child, kid, nimble, sleight of hand]
    picks:
      - {trait: pick-pocket, level: 4}
      - {trait: dex, level: 3}
      - {trait: dodge, level: 2}
      - {trait: alertness, level: 2}
      - {trait: escape-artist, level: 1}
    suggests: [hold-out, lie, contact, escape-artist, sprinting, luck, fast-talk, stash-site]
    gear: [knife-short, lighter]

  - name: Farmhand
    group: Backgrounds
    summary: You grew up working the land, and it made you strong.
    keywords: [
      farmhand, farmer, peasant, shepherd, rancher, gardener, stable hand, groom, lumberjack, country, rural, farm,
      animal, horse, folk hero, vet, rustic, animals, pet, dog, ride, labourer, plants]
    picks:
      - {trait: str, level: 3}
      - {trait: area-of-knowledge, subject: Farming, level: 3, cost: easy}
      - {trait: botany, level: 2}
      - {trait: healthy, level: 1}
      - {trait: close-weapons, level: 2}
    suggests: [zoology, first-aid, ranged-weapons, mechanics, haggle, tough, unarmed-combat, operate]
    gear: [staff, knife-short, rope]

  - name: Servant
    group: Backgrounds
    summary: You ran a great house, and heard everything that was said in it.
    keywords: [
      servant, butler, maid, valet, footman, housekeeper, governess, nanny, porter, cleaner, janitor, attendant,
      retainer, domestic, discreet, loyal, flight attendant, housewife]
    picks:
      - {trait: detect-information, level: 2}
      - {trait: alertness, level: 2}
      - {trait: administration, level: 2}
      - {trait: inscrutable, level: 1}
      - {trait: search-virtual-location, level: 1}
    suggests: [iq, lie, blackmail-material, contact, hold-out, first-aid, stoic]
    gear: [uniform, watch]

  - name: Officer
    group: Backgrounds
    summary: You have led people in battle, and expect to be obeyed.
    keywords: [
      officer, commander, general, colonel, major, lieutenant, captain, admiral, warlord, tactician, strategist,
      command, lead, leader, rank, cadet]
    picks:
      - {trait: tactics, level: 3}
      - {trait: will, level: 3}
      - {trait: persuade, level: 1}
      - {trait: intimidate, level: 1}
      - {trait: ranged-weapons, level: 2}
      - {trait: administration, level: 1}
      - {trait: fearless, level: 2}
    suggests: [iq, charisma, stoic, fencing, history, contact, navigation-cartography, dodge]
    gear: [handgun, uniform, binoculars, map]

  - name: Traveller
    group: Backgrounds
    summary: You have been everywhere, and can get by in most places.
    keywords: [
      traveller, traveler, wanderer, drifter, nomad, foreigner, immigrant, refugee, pilgrim, tourist, vagabond, expat,
      stranger, linguist, polyglot, travel, abroad, tour guide]
    picks:
      - {trait: language, subject: Spanish, level: 4}
      - {trait: navigation-cartography, level: 2}
      - {trait: anthropology, level: 2}
      - {trait: haggle, level: 2}
      - {trait: alertness, level: 1}
    suggests: [language, contact, luck, current-events, dodge, first-aid, operate]
    gear: [backpack, map, sleeping-bag, flashlight, knife-short]

  - name: Ex-Convict
    group: Backgrounds
    summary: You did your time, and came out with new skills and old cellmates.
    keywords: [
      convict, ex-con, prisoner, inmate, jailbird, felon, parolee, escapee, captive, prison, jail, gaol, parole, escape,
      escapologist, slave]
    picks:
      - {trait: escape-artist, level: 3}
      - {trait: hold-out, level: 2}
      - {trait: unarmed-combat, level: 2}
      - {trait: contact, subject: An old cellmate, level: 2}
      - {trait: law, level: 1}
    suggests: [pick-lock, intimidate, lie, tough, alertness, close-weapons, fearless]
    gear: [knife-short]

  - name: Athlete
    group: Backgrounds
    summary: You are fit, fast and hard to catch.
    keywords: [
      athlete, acrobat, gymnast, runner, sprinter, sportsman, sportswoman, footballer, jock, climber, swimmer, circus,
      stuntman, sport, fit, agile, fast, climb, swim, jump, run, marathon, cheerleader, fireman]
    picks:
      - {trait: dodge, level: 4}
      - {trait: dex, level: 3}
      - {trait: healthy, level: 1}
      - {trait: thrown-weapons, level: 2}
    suggests: [sprinting, quick-reflexes, str, unarmed-combat, escape-artist, tough, healthy]
    gear: [canteen, climbing-gear, spear]

  - name: Lucky
    group: Backgrounds
    summary: Things tend to go your way when it matters.
    keywords: [
      lucky, luck, fortunate, blessed, fortune, fluke, chancer, survivor, optimist, optimistic, carefree,
      happy-go-lucky, halfling]
    picks:
      - {trait: luck, level: 2}
      - {trait: dodge, level: 1}
      - {trait: fearless, level: 1}
    suggests: [luck, alertness, gamble-gaming, dodge]
    gear: [deck-of-cards]

  - name: Gossip
    group: Backgrounds
    summary: You hear every scandal first, and can ruin a name with it.
    modules: [status]
    keywords: [
      gossip, scandalmonger, busybody, blackmailer, rumour, rumor, slander, intrigue, schemer, dowager, social climber,
      tattletale, whisper]
    picks:
      - {trait: scandalize, level: 3}
      - {trait: iq, level: 3}
      - {trait: blackmail-material, level: 1}
      - {trait: detect-information, level: 2}
      - {trait: current-events, level: 2}
    suggests: [contact, lie, persuade, truth-sense, charisma]
    gear: [notebook-and-pen]

  - name: Unshakeable
    group: Backgrounds
    summary: You have seen horrors, and have learned how to stay sane.
    modules: [sanity]
    keywords: [
      unshakeable, unshakable, unflappable, calm, steady, sane, level-headed, sceptic, skeptic, hardened, jaded, stoic,
      meditate, zen]
    picks:
      - {trait: extremely-stable, level: 2}
      - {trait: will, level: 3}
      - {trait: meditation, level: 2}
      - {trait: fearless, level: 2}
    suggests: [san, stoic, psychoanalysis, fearless]

  - name: Drinker
    group: Flaws
    summary: You need a drink to get through the day, and you hold it well.
    keywords: [
      drinker, drink, drinks, drunk, drunkard, drunken, alcoholic, alcohol, booze, boozer, lush, sot, tipsy, whisky,
      whiskey, gin, rum, beer, wine, bottle, hungover]
    picks:
      - {trait: addiction-to, subject: Alcohol, level: 2}
      - {trait: hold-your-alcohol, level: 1}
    suggests: [hold-your-alcohol, social-drinking]
    gear: [hip-flask, bottle-of-booze]

  - name: Disgraced
    group: Flaws
    summary: You lost your good name, and the worst of the story is not out yet.
    keywords: [
      disgraced, disgrace, dishonoured, dishonored, shamed, shame, scandal, fallen, discharged, struck off, defrocked,
      disbarred, ruined, outcast, exile, exiled, washed-up, guilty, corrupt, crooked]
    picks:
      - {trait: dark-secret, subject: The full story of my disgrace, level: 2}
    suggests: [lie]

  - name: Fugitive
    group: Flaws
    summary: You live under a false name, and someone may recognise you.
    keywords: [
      fugitive, runaway, wanted, hunted, on the run, in hiding, false name, alias, deserter, secret, secretive,
      mysterious, dark past, framed, traitor]
    picks:
      - {trait: dark-secret, subject: Living under a false name, level: 2}
      - {trait: lie, level: 1}
    suggests: [lie, disguise, alertness]
    gear: [disguise-kit]

  - name: Addict
    group: Flaws
    summary: You cannot go long without your drug.
    keywords: [
      addict, addicted, addiction, junkie, drugs, opium, laudanum, morphine, heroin, cocaine, smoker, habit, hooked,
      user, withdrawal, dependent]
    picks:
      - {trait: addiction-to, subject: Opium, level: 2}
    suggests: [hold-your-alcohol, lie]

  - name: Gambler
    group: Flaws
    summary: You play cards well, and cannot stay away from the table.
    keywords: [
      gambler, gamble, gambles, gambling, bet, betting, wager, cards, poker, dice, casino, card sharp, cardsharp,
      high roller, punter, bookie]
    picks:
      - {trait: compulsion-toward, subject: Gambling, level: 2}
      - {trait: gamble-gaming, subject: Poker, level: 3}
    suggests: [luck, lie, gamble-gaming]
    gear: [deck-of-cards]

  - name: Broke
    group: Flaws
    summary: You have little more than half the money that others have.
    keywords: [
      broke, poor, penniless, destitute, bankrupt, debt, debtor, indebted, beggar, homeless, tramp, hobo, pauper, skint,
      impoverished, unemployed, down and out, slum, no money]
    picks:
      - {trait: poverty, level: 2}
    suggests: [haggle]

  - name: Coward
    group: Flaws
    summary: You freeze when a fight starts, and are good at getting out of the way.
    keywords: [
      coward, cowardly, nervous, scared, afraid, fearful, anxious, meek, craven, jumpy, freeze, panic, wimp, skittish,
      fear]
    picks:
      - {trait: combat-paralysis, level: 1}
      - {trait: dodge, level: 1}
    suggests: [dodge, sprinting, alertness]

  - name: Haunted
    group: Flaws
    summary: Something terrible happened to you, and the sight of blood brings it back.
    keywords: [
      haunted, traumatised, traumatized, trauma, shell-shocked, shell shock, ptsd, nightmares, flashbacks, phobia,
      squeamish, troubled, grieving, tormented, faint, broken, widow, sad, depressed, fear, burnt out, burned out,
      tragic past, afraid of blood, past]
    picks:
      - {trait: aversion-to, subject: Blood, level: 2}
    suggests: [alertness]

  - name: Honourable
    group: Flaws
    summary: You keep your word, and breaking it shakes you badly.
    keywords: [
      honourable, honorable, honour, honor, honest, principled, chivalrous, oath, vow, code, righteous, idealist,
      idealistic, dutiful, lawful, virtuous, upright, loyal, kind, moral, heart of gold]
    picks:
      - {trait: moral-code, subject: Keep every promise, level: 2}
    suggests: [fearless, faithful, stoic]

  - name: Pacifist
    group: Flaws
    summary: You will not be the one who starts a fight.
    keywords: [
      pacifist, peaceful, gentle, nonviolent, non-violent, merciful, compassionate, conscientious objector, quaker,
      harmless, soft-hearted, peace]
    picks:
      - {trait: moral-code, subject: Never strike first, level: 2}
      - {trait: dodge, level: 1}
    suggests: [dodge, persuade, first-aid]

  - name: Reckless
    group: Flaws
    summary: You are so sure of yourself that you sometimes fail outright.
    keywords: [
      reckless, overconfident, arrogant, cocky, rash, proud, vain, boastful, brash, daredevil, impulsive, foolhardy,
      show-off, headstrong, rude, thrill seeker]
    picks:
      - {trait: overconfident, level: 1}
      - {trait: fearless, level: 2}
    suggests: [luck, fearless]

  - name: Old Wound
    group: Flaws
    summary: An old injury slows you at the start of every fight.
    keywords: [
      old wound, limp, limping, lame, injured, wounded, scarred, maimed, disabled, peg leg, crutch, cane, walking stick,
      old, elderly, aged, retired, frail, blind, deaf, sickly, illness, bad leg, war wound, wheelchair]
    picks:
      - {trait: limp, level: 2}
    suggests: [impervious-to-pain]
    gear: [staff]

  - name: Naive
    group: Flaws
    summary: You believe what people tell you.
    keywords: [
      naive, gullible, innocent, trusting, sheltered, credulous, green, wide-eyed, foolish, fool, simple, pushover,
      dupe, young, inexperienced]
    picks:
      - {trait: gullibility, level: 2}
    suggests: [luck]

  - name: Unlucky
    group: Flaws
    summary: Things go wrong for you at the worst moment.
    keywords: [
      unlucky, jinx, jinxed, cursed, hapless, clumsy, accident-prone, bad luck, misfortune, doomed, luckless, ill-fated,
      klutz, bumbling, loser]
    picks:
      - {trait: unlucky, level: 2}
    suggests: [dodge]

  - name: Paranoid
    group: Flaws
    summary: You are sure that you are being watched, so you miss very little.
    keywords: [
      paranoid, paranoia, suspicious, delusional, deluded, mad, insane, crazy, eccentric, crank, unhinged, distrustful,
      conspiracy theorist, lunatic]
    picks:
      - {trait: delusional, subject: Someone is always watching me, level: 2}
      - {trait: alertness, level: 2}
    suggests: [alertness, hold-out, stash-site]

  - name: Shy
    group: Flaws
    summary: A crowd of strangers makes you want to be anywhere else.
    keywords: [
      shy, timid, quiet, awkward, introvert, loner, recluse, hermit, bashful, withdrawn, tongue-tied, wallflower,
      stammer, social anxiety]
    picks:
      - {trait: aversion-to, subject: Crowds, level: 2}
    suggests: [inscrutable, alertness, library-use]

  - name: Hothead
    group: Flaws
    summary: You are not at ease until you have had a quarrel with somebody.
    keywords: [
      hothead, hot-headed, hot-tempered, angry, temper, rage, furious, irritable, short fuse, volatile, violent,
      grumpy, berserker]
    picks:
      - {trait: compulsion-toward, subject: Picking quarrels, level: 2}
    suggests: [intimidate, unarmed-combat, fearless]

  - name: Vengeful
    group: Flaws
    summary: Somebody wronged you, and you cannot rest unless you are on their trail.
    keywords: [
      vengeful, revenge, vengeance, avenger, avenge, vendetta, grudge, bitter, wronged, betrayed, vigilante, payback]
    picks:
      - {trait: compulsion-toward, subject: Pursuing revenge, level: 2}
    suggests: [interrogate, intimidate, stoic]

  - name: Greedy
    group: Flaws
    summary: You cannot pass up a chance to make money, and you drive a hard bargain.
    keywords: [
      greedy, greed, miser, stingy, avarice, selfish, covetous, hoarder, cheapskate, gold digger, grasping,
      materialistic]
    picks:
      - {trait: compulsion-toward, subject: Making money, level: 2}
      - {trait: haggle, level: 1}
    suggests: [haggle, business, stash-site]

  - name: Wizard
    group: Magic
    summary: You learned magic from books, and can attack and defend with it.
    modules: [magic]
    unless: high-magic
    keywords: [
      wizard, mage, magician, sorcerer, sorceress, spellcaster, caster, magus, warlock, evoker, magic, spell, fireball,
      lightning, arcane, wand, battle mage]
    picks:
      - {trait: mana, level: 2}
      - {trait: direct-damage-red, level: 2}
      - {trait: counterspell}
      - {trait: sense-magic, level: 2}
      - {trait: light, level: 1}
      - {trait: ancient-language, subject: Latin, level: 2}
    suggests: [
      mana, iq, force-wall, identify, direct-damage-yellow, library-use, remove-enchantment, ward, invisibility]
    gear: [staff, reference-books, candles-and-chalk]

  - name: Faith Healer
    group: Magic
    summary: You close wounds with a touch and drive off unholy things.
    modules: [magic]
    unless: high-magic
    keywords: [
      faith healer, healer, cleric, white mage, paladin, exorcist, saint, miracle, divine, holy, bless, heal, cure,
      laying on hands, medicine man, wise woman]
    picks:
      - {trait: mana, level: 2}
      - {trait: healing-spell, level: 3}
      - {trait: minor-exorcism, level: 2}
      - {trait: detect-poison, level: 1}
      - {trait: first-aid, level: 2}
    suggests: [mana, iq, will, light, ward, share-mana, counterspell, physician, fearless]
    gear: [staff, holy-symbol, bandages]

  - name: Witch
    group: Magic
    summary: You brew potions and lay small curses.
    modules: [magic]
    unless: high-magic
    keywords: [
      witch, alchemist, hedge witch, hag, crone, enchantress, herbalist, cunning woman, hex, curse, potion, cauldron,
      coven, witchcraft, elixir, voodoo]
    picks:
      - {trait: mana, level: 2}
      - {trait: alchemy, level: 2}
      - {trait: minor-curse}
      - {trait: alchemy-id, level: 1}
      - {trait: fumble, level: 1}
      - {trait: botany, level: 2}
    suggests: [mana, iq, healing-spell, cartomancy, detect-poison, slow, sense-magic, pharmacy]
    gear: [knife-short, candles-and-chalk, laboratory-kit]

  - name: Seer
    group: Magic
    summary: You read fortunes and see things that are far away.
    modules: [magic]
    unless: high-magic
    keywords: [
      seer, fortune teller, oracle, diviner, prophet, soothsayer, astrologer, augur, mystic, tarot, crystal ball,
      divination, scry, omen, prophecy, palm reader]
    picks:
      - {trait: mana, level: 2}
      - {trait: cartomancy, subject: Tarot cards, level: 3}
      - {trait: scry, level: 2}
      - {trait: sense-magic, level: 2}
    suggests: [mana, iq, identify, know-spells, truth-sense, luck, light]
    gear: [deck-of-cards, candles-and-chalk]

  - name: Summoner
    group: Magic
    summary: You call up spirits and set them to work.
    modules: [magic]
    unless: high-magic
    keywords: [
      summoner, conjurer, conjuror, necromancer, warlock, demonologist, medium, spiritualist, summon, conjure, demon,
      spirit, seance, pact, binder, diabolist]
    picks:
      - {trait: mana, level: 2}
      - {trait: summon-bind, subject: Imps, level: 3}
      - {trait: communicate-with-spirit, subject: My spirit guide, level: 2}
      - {trait: minor-exorcism, level: 2}
    suggests: [mana, iq, will, ward, parabiology, blood-magic, sense-magic, ancient-language]
    gear: [knife-short, candles-and-chalk]

  - name: Druid
    group: Magic
    summary: You draw power from the land, and wild animals answer your call.
    modules: [magic]
    unless: high-magic
    keywords: [
      druid, shaman, nature, green man, animist, hermit, pagan, beastmaster, witch doctor, grove, tree, plant, wild,
      earth, elementalist, elf]
    picks:
      - {trait: mana, level: 2}
      - {trait: draw-power-from, subject: Living trees, level: 2}
      - {trait: summon-bind, subject: Wolves, level: 2}
      - {trait: healing-spell, level: 2}
      - {trait: botany, level: 2}
    suggests: [mana, iq, zoology, detect-poison, light, haste, slow, sense-magic, navigation-cartography]
    gear: [staff]

  - name: Archmage
    group: Magic
    summary: You describe a feat of magic and will it to happen.
    modules: [magic, high-magic]
    keywords: [
      archmage, wizard, mage, magician, sorcerer, sorceress, spellcaster, witch, warlock, magus, magic, spell,
      high magic, enchanter, miracle worker, arcane, seer, fortune teller, summoner, druid, faith healer]
    picks:
      - {trait: mana, level: 2}
      - {trait: magical-effect, level: 3}
      - {trait: ancient-language, subject: Latin, level: 3}
      - {trait: library-use, level: 2}
    suggests: [mana, iq, will, draw-power-from, history, parabiology]
    gear: [staff, reference-books]

  - name: Enchanter
    group: Magic
    summary: You put magic into objects, and can tell what is already there.
    modules: [magic, magic-items]
    keywords: [
      enchanter, enchantress, artificer, runesmith, rune, charm, amulet, talisman, magic item, enchant, imbue,
      wandmaker, artefact, artifact]
    picks:
      - {trait: mana, level: 2}
      - {trait: enchant-item-basic-abilities, level: 3}
      - {trait: identify, level: 2}
      - {trait: sense-magic, level: 2}
      - {trait: artisan-craftsman, subject: Jewellery, level: 2, cost: easy}
    suggests: [
      mana, iq, enchantment-persistence, enchant-item-spells, remove-enchantment, hide-enchantments, lock-enchantments]
    gear: [candles-and-chalk, magnifying-glass]

  - name: Telepath
    group: Psionics
    summary: You hear what people think, and know when they lie.
    modules: [psionics]
    keywords: [
      telepath, telepathy, telepathic, mind reader, psychic, psion, psionic, esper, mentalist, read minds, thoughts,
      psyker, mutant, sensitive]
    picks:
      - {trait: psi, level: 2}
      - {trait: teleread, level: 3}
      - {trait: detect-lie, level: 1}
      - {trait: mind-shield, level: 2}
      - {trait: resist-backlash, level: 1}
    suggests: [psi, resist-backlash, detect-psi, dream-vision, know-weaknesses, know-skills, teleconvince, will]

  - name: Telekinetic
    group: Psionics
    summary: You move things and strike people with thought alone.
    modules: [psionics]
    keywords: [
      telekinetic, telekinesis, psychokinetic, psychokinesis, psychic, psion, psionic, poltergeist, levitate,
      mind blast, mind over matter, jedi, psyker, mutant]
    picks:
      - {trait: psi, level: 2}
      - {trait: telekinesis, level: 3}
      - {trait: mind-blast, level: 2}
      - {trait: stun, level: 1}
      - {trait: mind-shield, level: 1}
    suggests: [psi, stun, mind-shield, dodge, detect-psi, will]

  - name: Clairvoyant
    group: Psionics
    summary: You get true hunches, and see an object's past by touching it.
    modules: [psionics]
    keywords: [
      clairvoyant, psychic, medium, seer, precog, psychometry, visions, second sight, sixth sense, premonition, hunch,
      intuition, dream, esp, prophet]
    picks:
      - {trait: psi, level: 2}
      - {trait: intuition, level: 3}
      - {trait: item-history, level: 2}
      - {trait: dream-vision, level: 1}
      - {trait: detect-psi, level: 2}
    suggests: [psi, precognitive-visions, see-invisible, know-skills, mind-shield, alertness]

  - name: Mind Controller
    group: Psionics
    summary: You put ideas into people's heads and wipe away their memories.
    modules: [psionics]
    keywords: [
      mind controller, mind control, puppeteer, puppet master, mesmerist, hypnotist, manipulator, brainwash, dominate,
      compel, suggestion, psychic, psion, svengali]
    picks:
      - {trait: psi, level: 2}
      - {trait: teleconvince, level: 3}
      - {trait: telecommand, level: 1}
      - {trait: amnesia, level: 1}
      - {trait: resist-backlash, level: 1}
    suggests: [psi, resist-backlash, telecompulse, teleaverse, mind-shield, will, lie]

  - name: Empath
    group: Psionics
    summary: You steady other people's minds and sense what troubles them.
    modules: [psionics]
    keywords: [
      empath, empathic, empathy, psychic healer, soothe, calm, comfort, emotions, feelings, aura, support, psychic,
      sensitive, guru]
    picks:
      - {trait: psi, level: 2}
      - {trait: clear-head, level: 3}
      - {trait: boost-skill, level: 3}
      - {trait: know-weaknesses, level: 2}
      - {trait: mind-shield, level: 1}
    suggests: [psi, psychoanalysis, heal-sanity, detect-lie, dream-vision, first-aid, will]

  - name: Vampire
    group: Supernatural
    summary: You have fangs, see in the dark and heal by wounding others.
    modules: [supernatural]
    keywords: [
      vampire, vampiric, undead, bloodsucker, nosferatu, dhampir, blood, fangs, bite, immortal, nocturnal, coffin,
      kindred, dracula]
    picks:
      - {trait: supernatural-creature}
      - {trait: drain-life, level: 2}
      - {trait: claws-fangs, options: {form: retractable}}
      - {trait: night-vision, options: {range: dim}}
      - {trait: unarmed-combat, level: 2}
    suggests: [str, preternatural-speed, seduce, hypnotize, rapid-healing, anaerobic, unarmed-combat, history]
    gear: [dark-clothes]

  - name: Werewolf
    group: Supernatural
    summary: You grow claws at will, and your wounds close quickly.
    modules: [supernatural]
    keywords: [
      werewolf, lycanthrope, wolf, wolfman, beast, feral, shapeshifter, shifter, skinwalker, claws, full moon, howl,
      werebear, garou]
    picks:
      - {trait: supernatural-creature}
      - {trait: claws-fangs, options: {form: retractable}}
      - {trait: rapid-healing, level: 1}
      - {trait: str, level: 3}
      - {trait: unarmed-combat, level: 3}
      - {trait: night-vision, options: {range: dim}}
    suggests: [damage-reduction, alertness, tough, power-hitter, fierce, dodge, healthy]

  - name: Ghost
    group: Supernatural
    summary: You are dead, and can walk through walls.
    modules: [supernatural]
    keywords: [
      ghost, spirit, spectre, specter, phantom, wraith, apparition, shade, banshee, poltergeist, haunt, dead, undead,
      ghostly, intangible]
    picks:
      - {trait: supernatural-creature}
      - {trait: incorporeal}
    suggests: [anaerobic, possession, aura-of, intimidate, night-vision, history]

  - name: Demon
    group: Supernatural
    summary: Those near you feel dread, and your bargains are hard to refuse.
    modules: [supernatural]
    keywords: [
      demon, devil, fiend, imp, succubus, incubus, tiefling, infernal, hell, fallen angel, tempter, djinn, genie,
      unholy]
    picks:
      - {trait: supernatural-creature}
      - {trait: aura-of, subject: Dread, level: 2}
      - {trait: persuade, level: 2}
      - {trait: iq, level: 3}
    suggests: [possession, lie, intimidate, haggle, seduce, damage-reduction, law]

  - name: Fae
    group: Supernatural
    summary: You are not quite of this world, and people fall under your charm.
    modules: [supernatural]
    keywords: [
      fae, fairy, faerie, fey, elf, elven, sprite, pixie, changeling, nymph, dryad, sidhe, angel, otherworldly, glamour,
      glamor]
    picks:
      - {trait: supernatural-creature}
      - {trait: aura-of, subject: Wonder, level: 2}
      - {trait: luck, level: 1}
      - {trait: night-vision, options: {range: dim}}
      - {trait: dex, level: 3}
    suggests: [charisma, dodge, seduce, preternatural-speed, disguise, fast-talk]

  - name: Construct
    group: Supernatural
    summary: You were made and not born, so you need no air and shrug off blows.
    modules: [supernatural]
    keywords: [
      construct, golem, robot, android, automaton, cyborg, warforged, clockwork, statue, gargoyle, zombie, revenant,
      mummy, reanimated, monster]
    picks:
      - {trait: supernatural-creature}
      - {trait: anaerobic}
      - {trait: natural-armor, level: 1}
      - {trait: str, level: 3}
      - {trait: impervious-to-pain, level: 2}
    suggests: [immune-to-disease, unarmed-combat, healthy, stoic, damage-reduction, fearless]
