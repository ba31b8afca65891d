numbers:
  hit-points: value.hit_points
  knockout: value.knockout
  death: value.death
  absorbed: value.damage_absorbed
  ignored: value.stars_ignored
  natural-healing: 1 + rapid_healing
  rapid-healing: rapid_healing
  functional-insanity: functional_insanity
  insanity-penalty: 5 - functional_insanity
  no-sanity-loss: no_sanity_loss
  no-san-for-mana: cannot_use_san_for_mana
  lightweight: lightweight
  hold-your-alcohol: hold_your_alcohol

levels:
  addiction: addiction-to
  compulsion: compulsion-toward

tracks:
  - {name: Yellow, unit: Stars, sign: Y, colour: yellow, summary: Temporary}
  - {name: Red, unit: Stars, sign: R, colour: red, summary: Lasting}
  - {name: Blue, unit: Stars, sign: B, colour: blue, summary: Never kills}
  - {name: Venom, unit: Stars, sign: V, colour: red, summary: "Red. Surgery cannot cure it"}
  - {name: Backlash, unit: Stars, sign: R, colour: red, summary: "Red. No Medical Skill heals it", module: psionics}
  - {name: Green, unit: Stars, sign: G, colour: green, summary: Infection, module: infection}
  - {name: Addiction, unit: Stars, sign: B, colour: blue, summary: Blue. Only a dose removes one, rare: true, stubborn: true}

penalty:
  name: Stars
  tracks: [yellow, red, blue, venom, backlash, green, addiction]
  ignored: ignored
  ignored_name: Impervious To Pain
  groups: [defaults, defences]
  # ORCS Attack holds both STR and DEX. ORCS Defend holds Hit Points, which stay.
  multiples: {orcs-attack: 2, orcs-base: 1}
  spares: [mana]
  reversals:
    - {trait: social-drinking, ratings: {kinds: [skill, aptitude], categories: Influence}, most: level}
    - {trait: skilled-drinker}

knockout: {tracks: [yellow, red, blue, venom, backlash, green, addiction], at: knockout}
death: {tracks: [yellow, red, venom, backlash, green], at: death}
absorbs: {tracks: [red, yellow], at: absorbed}
conversion:
  name: Convert Yellow to Red
  source: yellow
  into: red
  rate: 3
  fatal_at: hit-points
  summary: Do this ten minutes after the fight. All Yellow Stars go, and every full three leave a Red one.
  instead:
    - when: rapid-healing
      text: With Rapid Healing, do this five minutes after the fight. All Yellow Stars go, and every full three leave a Red one.

reserves:
  - {name: MANA, size: mana, span: period, overfills: true}
  - id: san
    name: Temporary SAN
    size: san
    span: period
    stands_for: [san, sanity-check]
    emptied: Temporarily insane until the period ends. Only Martial Skills and Combat Maneuvers work. Tell a GM.
    coping:
      when: functional-insanity
      name: Temporary insanity
      penalty: insanity-penalty
      text: >-
        Temporarily insane until the period ends. With Functional Insanity all your abilities work, at a penalty of 5
        less its level, which the ratings here include. Tell a GM.
    kept_by: no-sanity-loss

spans:
  - {id: combat, name: New combat, uses: [combat], summary: Uses per combat come back.}
  - id: period
    name: New period
    uses: [period]
    heals: natural-healing
    mends: {venom: 1}
    marks: {addiction: addiction}
    summary: Uses per period and whatever you have spent come back. A Venom Star goes, and you heal a star of your choice.
  - id: episode
    name: New episode
    uses: [session]
    marks: {blue: compulsion}
    sobers: true
    summary: As a new period. Uses per session come back too, and drugs are gone.

armour:
  - {name: Leather Vest, softens: 1, lasts: 6}
  - {name: Chainmail Shirt, softens: 2, lasts: 4, bonuses: {str-ratings: -1, dex-ratings: -1}}
  - {name: Bulletproof Vest, softens: 6, lasts: 6}
  - {name: Suit of Plate Mail, softens: 3, lasts: 10, bonuses: {str-ratings: -2, dex-ratings: -2}}

drugs: {track: blue, extra: lightweight, harmless: hold-your-alcohol, harmless_name: Hold Your Alcohol}
effects:
  - {name: Alcohol, group: Drink and drugs, dose: 1, lasts: 30 minutes a star}
  - {name: Analgesic, group: Drink and drugs, masks: [red, yellow], masked: 1, stacks: false, lasts: 15 minutes, until: period}
  - {name: Antihistamine (Benadryl), group: Drink and drugs, dose: 1, every: 2, lingers: true, until: period,
     lasts: 15 minutes a star, summary: Ignore one star of an allergy for the period.}
  - {name: Antihistamine (Loratasine), group: Drink and drugs, lasts: the period, until: period,
     summary: Ignore one star of an allergy.}
  - {name: Chloroform, group: Drink and drugs, dose: 5, lasts: 15 minutes a star}
  - {name: Cocaine, group: Drink and drugs, dose: 1, lingers: true, until: period, lasts: 15 minutes a star,
     summary: You have Alertness 1 for the period.}
  - {name: Ether, group: Drink and drugs, dose: 5, lasts: 15 minutes a star}
  - {name: LSD, group: Drink and drugs, lasts: 1 hour, until: period, summary: Ask a GM what you see.}
  - {name: Marijuana, group: Drink and drugs, dose: 1, lasts: 15 minutes}
  - {name: Nitrous Oxide, group: Drink and drugs, dose: 2, lasts: 1 minute or round a star}
  - {name: Novocain, group: Drink and drugs, masks: [red, yellow], masked: 2, lasts: 30 minutes, until: period}
  - {name: Opiate, group: Drink and drugs, dose: 2, masks: [red, yellow], masked: 2, for_each: true, lasts: 15 minutes a star}
  - {name: PCP, group: Drink and drugs, dose: 1, bonuses: {str: 2, iq: -2}, lasts: 15 minutes}
  - {name: Sedative, group: Drink and drugs, dose: 1, lasts: 30 minutes}
  - {name: Speed, group: Drink and drugs, dose: 1, bonuses: {dex: 2, iq: -1}, lasts: 15 minutes}
  - {name: "Valium, Prozac", group: Drink and drugs, dose: 2, lingers: true, until: period, lasts: 15 minutes,
     summary: Aversions and Compulsions are 2 levels lower for the period.}
  - {id: san-for-mana, name: Trade 2 SAN for 1 MANA, group: Desperate measures, spends: {san: 2}, gives: {mana: 1},
     unless: [no-san-for-mana, no-sanity-loss]}
