name: Supernatural creatures
summary: Vampires, werewolves and the like, with powers of their own and STATs above 6.
position: 65

rulings:
  - Supernatural Creature frees STR, DEX, IQ, WILL and PSI. Above 6 each level still costs three times itself.
  - SAN stops at 6 for everyone, since its table ends there.
  - >-
    Each level of a STAT above 6 gives a free level: Power Hitter for STR, Sprinting for DEX, Logic/Deduction for IQ and
    Impervious To Pain for WILL. With Default Power Hitter the larger grant counts. A supernatural creature can buy up to
    6 levels above the free ones.
  - Where everyone is supernatural, the book suggests 30 more STAT points. They are the GM's to give, in the settings.
  - >-
    Spells and psionics make nobody supernatural. An animal's ability on the wrong species does, which the GM judges in
    review. Natural animals need no Supernatural Creature.

changes:
  - A supernatural creature's PSI may pass 6.

settings:
  - id: all-supernatural
    name: Everyone is supernatural
    default: false
    help: Nobody needs Supernatural Creature. The book suggests that you also raise STAT points by 30.

kinds:
  - id: supernatural
    name: Supernatural Ability
    plural: Supernatural Abilities
    summary: Powers that no mortal has.
    pool: ability
    costs: [very-easy, easy, hard, very-hard]
    max: 6
    rules:
      - {needs: supernatural-creature, when: not setting.all_supernatural}

grants:
  - {trait: power-hitter, level: str - 6, name: STR above 6, first: true, over_max: 1}
  - {trait: sprinting, level: dex - 6, name: DEX above 6, first: true, over_max: 1}
  - {trait: logic-deduction, level: iq - 6, name: IQ above 6, first: true, over_max: 1}
  - {trait: impervious-to-pain, level: will - 6, name: WILL above 6, first: true, over_max: 1}

sheet:
  - {title: Supernatural, kinds: supernatural, before: Aptitudes}

traits:
  str:
    max: 1000
    rules:
      - {needs: supernatural-creature, when: level > 6 and not setting.all_supernatural, code: level,
         message: STR stops at 6 without Supernatural Creature.}
  dex:
    max: 1000
    rules:
      - {needs: supernatural-creature, when: level > 6 and not setting.all_supernatural, code: level,
         message: DEX stops at 6 without Supernatural Creature.}
  iq:
    max: 1000
    rules:
      - {needs: supernatural-creature, when: level > 6 and not setting.all_supernatural, code: level,
         message: IQ stops at 6 without Supernatural Creature.}
  will:
    max: 1000
    rules:
      - {needs: supernatural-creature, when: level > 6 and not setting.all_supernatural, code: level,
         message: WILL stops at 6 without Supernatural Creature.}
  psi:
    max: 1000
    rules:
      - {needs: supernatural-creature, when: level > 6 and not setting.all_supernatural, code: level,
         message: PSI stops at 6 without Supernatural Creature.}
  claws-fangs:
    review: On a species that does not have it by nature, it makes the character supernatural.
  natural-armor:
    review: On a species that does not have it by nature, it makes the character supernatural.
  venom:
    review: On a species that does not have it by nature, it makes the character supernatural.

parts:
  - name: Form
    through: shapeshifter
    count: shapeshifter
    mirrors: [supernatural-creature, shapeshifter]
    summary: Another shape, built with a new character's points. It pays for Shapeshifter as you do.

entries:
  - name: Supernatural Creature
    kind: aptitude
    category: Miscellaneous
    cost: 10
    rules:
      - {needs: {test: level < 1, text: a game with mortals in it}, when: setting.all_supernatural, severity: warning,
         code: unusable, message: "Everyone here is supernatural already, so Supernatural Creature adds nothing."}
    summary: You may buy Supernatural Abilities, and take STR, DEX, IQ, WILL and PSI above 6.
    effect: Ordinary people are likely to fear and hunt you.
    time: Instant

  # Supernatural Abilities

  - name: Anaerobic
    kind: supernatural
    category: Medical
    cost: 3
    summary: You live without air, so you never drown or suffocate.
    effect: No poison or disease reaches you through your lungs. You can still draw breath, and must do so to speak.
    time: Instant

  - name: Aura Of
    kind: supernatural
    category: Influence
    cost: hard
    subject: Mood
    examples: [Dread, Calm, Desire]
    facts: {Range: "{3 * level} steps", Penalty to their WILL: "{level}"}
    summary: Those near you must win a challenge to act against one mood.
    effect: >-
      The mood is set when you buy it, and may be broad or narrow. Switch it on and off as you like, and wear a badge
      that explains it. It spares you, and anyone whose life is in direct danger.
    challenge: Their WILL − your level against 5
    time: Instant

  - name: Damage Reduction
    kind: supernatural
    category: Martial
    cost: hard
    subject: Substance or type of weapon
    examples: [Steel, Wood, Bullets]
    facts: {Stars stopped: "{level}"}
    summary: Weapons of one substance or type do you one star less a level.
    time: Instant

  - name: Drain Life
    kind: supernatural
    category: Martial
    cost: hard
    rating: will
    summary: Heal one of your own stars for every two that an attack of yours deals.
    effect: >-
      Any ability that does damage will serve. Where there is magic you may take the damage from the victim's MANA
      instead, and gain 1 MANA for every 2 that they lose.
    time: 1 round
    rulings: Its entry names no roll. The rating starts from WILL, as the bestiary's vampire has it, for a GM who wants one.

  - name: Immune To Disease
    kind: supernatural
    category: Medical
    cost: 8
    summary: No natural illness of the body touches you, and no wound of yours festers.
    effect: Ills of the mind still can, and so can a sickness with a magical, psionic or supernatural cause.
    time: Instant

  - name: Immune To Physical Attacks
    kind: supernatural
    category: Martial
    cost: 12
    summary: Nothing hurts you unless it is magical, psionic or supernatural.
    effect: Items of those three sorts hurt you as well as abilities.
    time: Instant

  - name: Incorporeal
    kind: supernatural
    category: Item Manipulation
    cost: 16
    facts: {While incorporeal: Immune To Physical Attacks}
    summary: Shed your substance whenever you like, and walk through solid things.
    effect: >-
      Meanwhile nothing can touch you and you can carry nothing. Only magical, psionic or supernatural harm reaches you.
      Your clothing goes with you, but jewellery and items that matter stay behind.
    time: 1 round

  - name: Limited Omniscience
    kind: supernatural
    category: Information
    cost: 13
    summary: Your character knows whatever you, the player, know.
    effect: That leaves out the fact that this is a game, and anything that the GM withholds for the story's sake.
    time: Instant

  - name: No Sanity Loss
    kind: supernatural
    category: Miscellaneous
    cost: 7
    rules:
      - {needs: {test: module.sanity, text: SAN}, when: not module.sanity, severity: warning, code: unusable,
         message: No Sanity Loss does nothing without the Sanity module.}
      - {needs: {none: [cannot-use-san-for-mana]}, severity: warning, code: ruling,
         message: "No Sanity Loss already bars trading SAN for MANA, so Cannot Use SAN For MANA is no handicap."}
    facts: {SAN for MANA: Not allowed}
    summary: Nothing ever lowers your SAN.
    effect: That includes your own wish to trade it for MANA.
    time: Instant

  - name: Omnieater
    kind: supernatural
    category: Item Manipulation
    cost: 5
    summary: Eat anything that fits in your mouth without harm. No poison affects you.
    effect: After 12 hours, what you swallowed is gone for good.
    time: 1 round

  - name: Possession
    kind: supernatural
    category: Influence
    cost: very-hard
    rating: [will, {name: PSI, formula: psi, when: psi}]
    uses: {count: 1, per: target each period}
    facts: {Lasts: "{5 * level} minutes"}
    summary: Take over someone whom you touch, for 5 minutes a level.
    effect: While incorporeal you overlap their body instead of touching it. An Exorcism throws you out.
    challenge: WILL or PSI + level against the target's WILL
    time: Instant

  - name: Preternatural Speed
    kind: supernatural
    category: Martial
    cost: hard
    uses: {count: level, per: combat}
    summary: Act twice in one round of combat.
    effect: A round allows one use.
    time: Instant

  - name: Rapid Healing
    kind: supernatural
    category: Medical
    cost: hard
    facts: {Stars healed each period: "{level + 1}"}
    summary: As each period begins you heal one more star a level, on top of the usual one.
    effect: After a fight your Yellow Stars turn into Red ones in 5 minutes and not 10.
    time: 5 minutes

  - name: Shapeshifter
    kind: supernatural
    category: Miscellaneous
    cost: very-hard
    facts: {Other forms: "{level}"}
    summary: Change into another form. You have one for each level.
    effect: >-
      Each form is built as a character of its own, and no points pass between them, though XP may go to any. Every form
      is supernatural and holds Shapeshifter at this level. Wounds carry over. The GM may limit when you can change.
    time: 2 rounds
    rulings: >-
      Each form pays for Supernatural Creature and Shapeshifter from its own pools. A form gained in play is built at
      creation prices. Once built, it can spend the character's XP, but not starting points that another form left over.
