fight:
  note: Each star is −1 to every rating and defence. A bold box is Knockout.
  groups: [defaults, defences]
  values: [first-strike, damage-absorbed, stars-ignored]
  abilities:
    - {categories: Martial}
    - {entries: [first-aid, healing-spell, luck, unlucky, overconfident, paws-crippled, rapid-healing, counterspell, reflectspell]}
  facts: [Unarmed damage]
  weapons:
    - {gear: [sword-fencing, fencing-sword-chart], rolls: [fencing, close-weapons]}
    - {gear: [knife-short, rock, spear, small-knife-chart, spear-chart], rolls: [close-weapons, thrown-weapons]}
    - {gear: slingshot-thrown-rock-chart, rolls: [ranged-weapons, thrown-weapons]}
    - {gear: [grenade, bombs-and-grenades], rolls: thrown-weapons}
    - {gear: [bow-arrow, crossbow, handgun, large-gun, ranged-weapon-charts, bow-of-hunting], rolls: ranged-weapons}
    - {gear: artillery, rolls: artillery-weapons}
    - {gear: [fist, unarmed-charts, creature-charts, gloves-of-pummeling], rolls: unarmed-combat}
    - gear: [weapons, close-weapon-charts, magic-sword, permanent-magic-sword, sword-of-justice, the-anarchists-dagger]
      rolls: close-weapons
    - {gear: wand-of-fireballs}
  unarmed:
    - {gear: fist, rolls: unarmed-combat}
  armour: [armor, magic-armor, bracers-of-defense]
  # The book has no chart for an axe or a crossbow. Which chart suits a club, a mace or a large gun is assumed.
  instead: {
    fist: fists-chart, blackjack: blackjack-sap-chart, bow-arrow: bow-and-arrow-chart, brass-knuckles: brass-knuckles-chart,
    club: big-club-hammer-staff-chart, mace: big-club-hammer-staff-chart, staff: big-club-hammer-staff-chart,
    rock: small-club-rock-pool-cue-chart, handgun: pistol-chart, large-gun: rifle-chart, knife-long: big-knife-chart,
    knife-short: small-knife-chart, spear: spear-chart, sword-broad: 1-handed-sword-chart,
    sword-fencing: fencing-sword-chart, sword-two-handed: 2-handed-sword-chart, grenade: simple-grenade}

tracks:
  - {name: Yellow Stars, colour: "#b98900", boxes_from: death, marks: knockout, note: Temporary}
  - {name: Red Stars, colour: "#b3261e", boxes_from: death, marks: knockout, note: "Permanent, V for venom"}
  - {name: Blue Stars, colour: "#1f5fbf", boxes_from: knockout, marks: knockout, note: Stun and special}
  - {name: Green Stars, colour: "#2b7a3d", boxes_from: death, marks: knockout, note: Infection, module: infection}

badge_space: Stars
signs:
  overconfident: I am overconfident
  unlucky: I am unlucky
  monster-magnet: I am a Monster Magnet, level {level}
  hideous-visage: I look hideous. SAN check against {Target for onlookers}
  aura-of: "Aura of {subject}, {Range}. To resist: WILL − {level} against 5"

cheat_sheet:
  - title: A challenge
    rows:
      - [You, "Ability Rating (STAT + level), plus bonuses, plus one die."]
      - [Against, "A STAT and any defence, an item's complexity or a set number, plus one die."]
      - [A tie, The side whose number was lower before the roll wins.]
      - [Bonuses, Together they add 6 at most. Penalties have no limit.]
      - [Willing, A player who does not resist has a target number of 0.]
      - [In secret, Ask a GM to roll for you.]
  - title: Difficulty
    heads: [Task, Target, For a bare STAT]
    rows:
      - [Very Easy, 1–4, 1 or less]
      - [Average, 5–7, 2–4]
      - [Difficult, 8–10, 5–7]
      - [Very Difficult, 11–13, 8–10]
      - [Nearly Impossible, 14 or more, 11 or more]
    note: A STAT rolled with no ability has a target 3 lower.
  - title: Combat
    rows:
      - [Start, "Point and call “Combat”. Everyone notes where they stand."]
      - [Round 1, Only the instigator acts.]
      - [Declare, "In later rounds, from the lowest WILL up, changed by Quick or Slow Reflexes. DEX settles a tie, then a die."]
      - [Resolve, All at once. A close attack fails if its target is out of reach.]
      - [Damage, "Take stars once every action is resolved, then check for knockout and death."]
      - [End, When nobody means to attack.]
  - title: Combat actions
    rows:
      - [Free step, "One step, before whichever action you take."]
      - [Attack, "Name the target, ability and weapon. A helpless target defends at 0, and a failed roll hits it for no damage."]
      - [Evade, Take the step. You have +2 to every defence this round.]
      - [Draw, "Take out an item, or pick one up."]
      - [Run, "Take the step and a second one. You defend as usual."]
      - [Other, Anything that takes about two seconds.]
    note: You have one action a round.
  - title: Joining and fleeing
    rows:
      - [Join, "Stand where you first noticed the fight. Announcing yourself is your action, with no free step."]
      - [Flee, "Run both steps, along a clear route. You are away at the end of the round, unless an attack hit you."]
      - [Once away, The same people cannot attack you for 15 minutes.]
  - title: Stars
    heads: [Colour, Harm, Goes]
    rows:
      - [Yellow, Temporary, With time]
      - [Red, Permanent, When healed]
      - [Blue, Stun or special, As its source says]
      - [Venom, "Red, marked V", "One more each period, or by a Physician. Never by Surgery"]
    note: Each star of any colour is −1 to every rating, defence and STAT roll. Hit Points stay as they are.
  - title: Knockout and death
    rows:
      - [Hit Points, STR + WILL + Healthy.]
      - [Knockout, "Stars of all colours reach your Hit Points, less Low Pain Threshold."]
      - [Death, "Red and Yellow Stars reach twice your Hit Points. With Infection, Green Stars count too. Blue never kills."]
  - title: Ten minutes after a fight
    rows:
      - [First, "Swap the fight's Yellow Stars for one Red to every three, rounding down."]
      - [Then, "You bleed to death if Red and Yellow Stars reach your Hit Points. Any attempt at First Aid prevents it, even a failed one."]
    note: With Rapid Healing the wait is five minutes.
  - title: When a period starts
    rows:
      - [Heal, Remove one star of your choice.]
      - [Uses, "Uses per period come back. None carry over."]
      - [Effects, "Whatever happens each period, such as Addiction, happens."]
      - [Magic, MANA returns to your MANA STAT.]
      - [Sanity, Temporary SAN returns to your SAN STAT.]
      - [Weird Science, "Roll a d6 for each part of a working gadget. Above its Quality, it loses 1."]
    note: A period is a block of play that the GMs set, usually four to six hours. The last three rows need their modules.
  - title: Fright Check
    rows:
      - [Defend, "With WILL and anything that helps against Intimidate."]
      - [Fail, Take 1 Blue Star of fear for 15 minutes.]
  - title: Quicker Sanity checks
    module: sanity
    rows:
      - [No dice, "The GM names a number. Anyone whose temporary SAN is below it loses 1."]
  - title: Backlash
    module: psionics
    rows:
      - [Harm, "1 Red Star for each use that causes it, win or lose. Keep these stars apart."]
      - [Goes, "By natural healing, magic or a supernatural ability. Never by a Medical Skill."]
  - title: What a STAT means
    heads: [Level, Standard]
    rows:
      - ["1", Below average]
      - ["2", Average]
      - ["3", Above average]
      - ["4", Excellent]
      - ["5", Extraordinary]
      - ["6", Human best]
  - title: What a rating means
    heads: [Rating, Standard]
    rows:
      - [1 or less, Unusable]
      - ["2", No real ability]
      - [3–4, Hobbyist]
      - ["5", Amateur]
      - ["6", Journeyman]
      - ["7", Professional]
      - ["8", Master]
      - [9–10, Expert]
      - [11–12, Leader in the field]
      - [13 or more, Superhuman]
  - title: Contingency envelopes
    module: contingency-envelopes
    rows:
      - [Outside, Read it now. It says when to open the envelope.]
      - [Inside, "When that happens, read it and take it as a GM's word."]
