# Combat Skills have the levels that yield the printed ratings. STATs above 6 add their free levels on top.
templates:
  - name: Dragon
    role: creature
    group: Supernatural creatures
    tags: [supernatural]
    modules: [magic, supernatural]
    summary: "Scales, flame and an appetite for gold."
    picks:
      - {trait: str, level: 10}
      - {trait: dex, level: 7}
      - {trait: iq, level: 5}
      - {trait: will, level: 8}
      - {trait: mana, level: 15}
      - {trait: compulsion-toward, subject: Hoarding treasure, level: 2}
      - {trait: large, level: 4}
      - {trait: fierce, level: 2}
      - {trait: forceful-punch, level: 1}
      - {trait: claws-fangs, options: {form: fixed}}
      - {trait: natural-armor, level: 3}
      - {trait: direct-damage-red, level: 5}
    facts:
      Red and Yellow Stars dealt, by 1d10: >-
        (1) 1R; (2) 2R; (3) 2R; (4) 3R; (5) 3R+1Y; (6) 4R; (7) 4R+1Y; (8) 4R+2Y; (9) 6R; (10) 7R.
    note: >-
      Direct Damage (Red) stands for the Fireball that the book lists. Its Dodge is printed as both 7 and 3; with Large
      4 it is 3. Thrown Weapons starts from STR here, where the book uses DEX. Its STATs above 6 give Power Hitter 4,
      Sprinting 1 and Impervious To Pain 2 free, which the book does not print.

  - name: Dwarf
    role: creature
    group: Supernatural creatures
    tags: [supernatural]
    modules: [magic, weird-science]
    summary: "A miner and tinker, deadly with an axe and hard to enchant."
    picks:
      - {trait: str, level: 6}
      - {trait: dex, level: 6}
      - {trait: iq, level: 5}
      - {trait: will, level: 6}
      - {trait: unarmed-combat, level: 1}
      - {trait: close-weapons, level: 5}
      - {trait: thrown-weapons, level: 2}
      - {trait: area-of-knowledge, subject: Mining, level: 2, cost: easy}
      - {trait: mechanics, level: 2}
      - {trait: weird-science, subject: Mechanics, level: 1, based_on: mechanics}
      - {trait: power-hitter, level: 2}
      - {trait: magic-resistance, level: 2}
      - {trait: night-vision, options: {range: total}}
    facts:
      Damage: As a human.
    note: The book prints Mechanics at 9 and Weird Science at 8. With IQ 5 they are 7 and 6.

  - name: Elf
    role: creature
    group: Supernatural creatures
    tags: [supernatural]
    modules: [magic]
    summary: "Swift and keen-eyed, with a blade and a little magic."
    picks:
      - {trait: str, level: 5}
      - {trait: dex, level: 6}
      - {trait: iq, level: 6}
      - {trait: will, level: 6}
      - {trait: mana, level: 4}
      - {trait: unarmed-combat, level: 1}
      - {trait: close-weapons, level: 4}
      - {trait: dodge, level: 1}
      - {trait: thrown-weapons, level: 2}
      - {trait: sprinting, level: 2}
      - {trait: night-vision, options: {range: total}}
      - {trait: healing-spell, level: 1}
      - {trait: haste}
      - {trait: sense-magic, level: 1}
    facts:
      Damage: As a human.
    note: "The book gives Haste a level of 2, but that spell has no levels."

  - name: Ghost
    role: creature
    group: Supernatural creatures
    tags: [supernatural]
    modules: [psionics, magic, sanity, supernatural]
    summary: A dread presence that walks through walls and borrows bodies.
    picks:
      - {trait: str, level: 3}
      - {trait: dex, level: 5}
      - {trait: iq, level: 4}
      - {trait: will, level: 4}
      - {trait: psi, level: 5}
      - {trait: mana, level: 5}
      - {trait: san, level: 4}
      - {trait: aura-of, subject: Fear, level: 3}
      - {trait: incorporeal}
      - {trait: no-sanity-loss}
      - {trait: possession, level: 2}
      - {trait: invisibility, level: 5}
      - {trait: teleaverse, level: 2}
      - {trait: telekinesis, level: 2}
      - {trait: see-invisible}
    facts:
      Damage: As a human.
      Teleaverse: Makes its target shun ghosts.
    note: "Thrown Weapons starts from STR here, where the book uses DEX."

  - name: Minor Daemon
    role: creature
    group: Supernatural creatures
    tags: [supernatural]
    modules: [magic, sanity, supernatural]
    summary: "A hideous lesser fiend, fast, clawed and warded against spells."
    picks:
      - {trait: str, level: 8}
      - {trait: dex, level: 6}
      - {trait: iq, level: 6}
      - {trait: will, level: 6}
      - {trait: mana, level: 8}
      - {trait: close-weapons, level: 3}
      - {trait: hideous-visage, level: 3}
      - {trait: fierce, level: 2}
      - {trait: claws-fangs, options: {form: fixed}}
      - {trait: anaerobic}
      - {trait: immune-to-disease}
      - {trait: preternatural-speed, level: 2}
      - {trait: tough, level: 1}
      - {trait: force-wall}
      - {trait: reflectspell}
      - {trait: create-item, subject: The GM’s choice, level: 1, cost: easy}
    facts:
      Red and Yellow Stars dealt, by 1d10: >-
        (1) 1Y; (2) 1R+1Y; (3) 2R; (4) 3R; (5) 3R+1Y; (6) 4R; (7) 4R+1Y; (8) 4R+2Y; (9) 5R; (10) 6R.
    note: >-
      The book prints Unarmed Combat at 7, Library Use at 5 and Fierce at 12; its STATs make them 8, 6 and 10. It gives
      Force Wall a level of 5, but that spell has no levels. STR 8 gives Power Hitter 2 free, which the book does not
      print.

  - name: Vampire
    role: creature
    group: Supernatural creatures
    tags: [supernatural]
    modules: [psionics, supernatural]
    summary: "A charming predator that shrugs off weapons, but not daylight."
    picks:
      - {trait: str, level: 9}
      - {trait: dex, level: 7}
      - {trait: iq, level: 5}
      - {trait: will, level: 8}
      - {trait: psi, level: 7}
      - {trait: unarmed-combat, level: 1}
      - {trait: achilles-heel, subject: Wooden stakes, level: 1}
      - {trait: allergic-to, subject: Sunlight, level: 5, cost: hard}
      - {trait: aversion-to, subject: Garlic, level: 5}
      - {trait: aversion-to, subject: Holy symbols, level: 5}
      - {trait: addiction-to, subject: Human blood, level: 1}
      - {trait: anaerobic}
      - {trait: drain-life, level: 2}
      - {trait: immune-to-physical-attacks}
      - {trait: preternatural-speed, level: 3}
      - {trait: shapeshifter, level: 1}
      - {trait: night-vision, options: {range: total}}
      - {trait: claws-fangs, options: {form: fixed}}
      - {trait: seduce, level: 5}
      - {trait: mind-shield, level: 2}
      - {trait: telecompulse, level: 2}
      - {trait: stun, level: 2}
    facts:
      Red and Yellow Stars dealt, by 1d10: >-
        (1) 1Y; (2) 1R+1Y; (3) 2R; (4) 2R+1Y; (5) 2R+2Y; (6) 4R; (7) 4R; (8) 3R+2Y; (9) 4R+1Y; (10) 5R.
      Other form: "Vampire as Bat, which has a sheet of its own."
    note: >-
      The book prints Seduce at 7, where IQ 5 and five levels make 10, and Impervious to Pain at level 1, where WILL 8
      gives 2 free. STR 9 and DEX 7 give Power Hitter 3 and Sprinting 1 free, which it does not print. Thrown Weapons
      starts from STR here, where the book uses DEX.

  - name: Vampire as Bat
    role: creature
    group: Supernatural creatures
    tags: [supernatural]
    modules: [supernatural]
    summary: "The vampire’s small, winged shape, for spying and escape."
    lacks: [thrown-weapons]
    picks:
      - {trait: str, level: 4}
      - {trait: dex, level: 7}
      - {trait: iq, level: 5}
      - {trait: will, level: 6}
      - {trait: paws-crippled}
      - {trait: allergic-to, subject: Sunlight, level: 5, cost: hard}
      - {trait: aversion-to, subject: Garlic, level: 5}
      - {trait: aversion-to, subject: Holy symbols, level: 5}
      - {trait: claws-fangs, options: {form: fixed}}
      - {trait: supernatural-creature}
      - {trait: drain-life, level: 2}
      - {trait: shapeshifter, level: 1}
      - {trait: night-vision, options: {range: total}}
      - {trait: tiny, level: 1}
      - {trait: preternatural-speed, level: 4}
      - {trait: sprinting, level: 3}
    facts:
      Red and Yellow Stars dealt, by 1d10: >-
        (1) none; (2) none; (3) 1Y; (4) 1Y; (5) 1R; (6) 1R; (7) 1R+1Y; (8) 1R+1Y; (9) 2R; (10) 2R.
    note: The book prints Drain Life at 10. WILL 6 and two levels make 8.

  - name: XK-249 Killer Robot
    role: creature
    group: Supernatural creatures
    tags: [supernatural]
    modules: [psionics, sanity, supernatural]
    summary: A tireless armored machine with a gun for an arm.
    picks:
      - {trait: str, level: 8}
      - {trait: dex, level: 5}
      - {trait: iq, level: 3}
      - {trait: will, level: 8}
      - {trait: anaerobic}
      - {trait: no-sanity-loss}
      - {trait: psi-resistance, level: 5}
      - {trait: natural-armor, level: 1}
      - {trait: immune-to-disease}
      - {trait: ranged-weapons, level: 3}
      - {trait: stoic, level: 4}
    overrides: {hit-points: 20}
    facts:
      Attack: A laser gun that is part of its body.
      Red and Yellow Stars dealt, by 1d10: >-
        (1) 2R; (2) 2R; (3) 3R; (4) 3R; (5) 4R; (6) 4R; (7) 5R; (8) 6R; (9) 7R; (10) 8R.
    note: >-
      Hit Points are the printed 20, where STR and WILL would make 16. Thrown Weapons starts from STR here, where the
      book uses DEX. WILL 8 gives Impervious To Pain 2 free, which the book does not print.

  - name: Zombie
    role: creature
    group: Supernatural creatures
    tags: [supernatural]
    modules: [psionics, sanity, supernatural]
    summary: "A slow, rotting corpse that wants brains and feels little."
    picks:
      - {trait: str, level: 7}
      - {trait: dex, level: 4}
      - {trait: iq, level: 1}
      - {trait: will, level: 5}
      - {trait: close-weapons, level: 4}
      - {trait: dodge, level: 2}
      - {trait: compulsion-toward, subject: Eating human brains, level: 3}
      - {trait: limp, level: 6}
      - {trait: slow-reflexes, level: 2}
      - {trait: hideous-visage, level: 1}
      - {trait: psi-resistance, level: 3}
      - {trait: anaerobic}
      - {trait: immune-to-disease}
      - {trait: impervious-to-pain, level: 2}
      - {trait: venom, level: 1}
    facts:
      Red and Yellow Stars dealt, by 1d10: >-
        (1) 1Y; (2) 1R+1Y; (3) 2R; (4) 1R+2Y; (5) 2R+1Y; (6) 3R; (7) 1R+3Y; (8) 2R+2Y; (9) 3R+1Y; (10) 4R.
    note: >-
      Thrown Weapons starts from STR here, where the book uses DEX. STR 7 gives Power Hitter 1 free, which the book does
      not print.
