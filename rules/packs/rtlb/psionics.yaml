name: Psionics
summary: Adds the PSI STAT and powers of the mind, the strongest of which hurt their user.
position: 45

rulings:
  - >-
    Backlash is 1 Red Star, taken whether the ability works or fails. Medical Skills cannot heal it. Magic, Supernatural
    Abilities and each period's natural healing can.
  - Nobody notices a psionic ability unless its effect is plain to see, not even a target who has PSI.
  - A human's PSI stops at 6. A supernatural creature's may pass it, as the bestiary's vampire's does.
  - A psionic ability may be owned with PSI 0. That raises a warning only if the ability rolls PSI.
  - >-
    Stoic counts against psionics of the Influence category, and Gullibility against those of them that WILL resists.

changes:
  - PSI 0 raises a warning only for a psionic ability that rolls PSI.

settings:
  - id: psionics-common
    name: Psionics are common
    default: false
    help: Every character starts with 9 more STAT points and 10 more Ability points.

incomes:
  - {name: Psionics are common, pool: stat, add: 9 * setting.psionics_common}
  - {name: Psionics are common, pool: ability, add: 10 * setting.psionics_common}

kinds:
  - id: psionic
    name: Psionic Ability
    plural: Psionic Abilities
    summary: Powers of the mind. Most of them start from PSI.
    pool: ability
    costs: [very-easy, easy, hard, very-hard]
    max: 6
    rules:
      - {needs: {trait: psi, text: PSI 1 or more to be of use}, rated_on: psi, severity: warning, code: unusable}

values:
  - {id: defence-psionics, name: Against psionics, group: defences, formula: will, capped: true,
     summary: "The target number for most psionic abilities. Mind Blast must beat 2 more."}
  - {id: defence-psionic-influence, name: Against psionic Influence, group: defences, formula: will, capped: true,
     summary: "The target number for Dream Vision, Teleaverse, Telecommand and Telecompulse."}
  - {id: defence-teleconvince, name: Against Teleconvince, group: defences, formula: iq, capped: true,
     summary: The target number for planting an idea in your head.}
  - {id: defence-amnesia, name: Against Amnesia, group: defences, formula: iq, capped: true,
     summary: The target number for wiping your memory.}
  - {id: defence-mind-shield, name: With Mind Shield, group: defences, hide_zero: true,
     summary: "Use it against any psionic ability, where it is better than your usual defence."}

sheet:
  - {title: Psionic Abilities, kinds: psionic, before: Aptitudes}

traits:
  stoic:
    bonuses: {to: [defence-psionic-influence, defence-teleconvince], add: level}
  gullibility:
    bonuses: {to: defence-psionic-influence, add: -level}

entries:
  - name: PSI
    kind: stat
    cost: very-hard
    min: 0
    default: 0
    start: 0
    summary: "Psionic strength: the start of most psionic ratings. Ordinary people have none."
    effect: Stars lower its own rolls and the ratings that start from it, as with any base STAT.

  # Handicaps

  - name: Feebleminded
    kind: handicap
    category: Influence
    tags: defend
    cost: easy
    excludes: [psi, psi-resistance]
    bonuses: {to: [defence-psionics, defence-psionic-influence, defence-teleconvince, defence-amnesia], add: -level}
    summary: Every defence of yours against psionics is one lower a level.
    effect: Only a character with PSI 0 can have it.
    time: Instant

  - name: Prone To Backlash
    kind: handicap
    category: Medical
    cost: 4
    needs: {holds: {tags: [backlash, occasional-backlash]}, text: an ability that can cause Backlash}
    excludes: resist-backlash
    facts: {Red Stars from each Backlash: "2"}
    summary: Each Backlash costs you 2 Red Stars and not 1.
    time: Instant
    rulings: Item History, Precognitive Visions and Telekinesis cause Backlash only at times. They still qualify.

  # Aptitudes

  - name: PSI Resistance
    kind: aptitude
    category: Miscellaneous
    tags: defend
    cost: easy
    excludes: psi
    rating: will
    bonuses: {to: [defence-psionics, defence-psionic-influence, defence-teleconvince, defence-amnesia], add: level}
    summary: Every defence of yours against psionics is one higher a level, even against a helpful power.
    effect: >-
      Only a character with PSI 0 can have it. A power that would work with no roll must now win one, using its rating,
      or twice its user's PSI if it has no levels.
    challenge: Your WILL + level resists a power that usually takes no roll
    time: Instant

  - name: Resist Backlash
    kind: aptitude
    category: Medical
    cost: hard
    needs: {holds: {tags: [backlash, occasional-backlash]}, text: an ability that can cause Backlash}
    uses: {count: level, per: period, name: Backlash stars ignored}
    summary: Shrug off one star of Backlash a level in each period.
    time: Instant
    rulings: Item History, Precognitive Visions and Telekinesis cause Backlash only at times. They still qualify.

  # Psionic Abilities

  - name: Amnesia
    kind: psionic
    category: Information
    tags: backlash
    cost: hard
    rating: psi
    uses: {count: 1, per: target each period}
    facts: {Minutes erased: "{5 * level}", Red Stars of Backlash: "{1 + prone_to_backlash}"}
    summary: Wipe up to 5 minutes a level from the end of someone's memory. Causes Backlash.
    effect: Name the events that are lost. The target may no longer act on anything learned from them.
    challenge: PSI + level against the target's IQ
    time: Instant

  - name: Boost Skill
    kind: psionic
    category: Miscellaneous
    cost: easy
    rating: psi
    uses: {count: 1, per: target each period}
    summary: Steady someone else's mind, for +2 on one challenge.
    effect: The target always resists, however willing.
    challenge: PSI + level against the target's WILL
    time: 1 round

  - name: Clear Head
    kind: psionic
    category: Influence
    cost: easy
    rating: psi
    uses: {count: 1, per: target each period}
    summary: Lift two thirds of someone's Blue Stars, whatever caused them.
    effect: Round the number lifted up. The roll is always opposed.
    challenge: PSI + level against 5 + the target's Blue Stars
    time: Instant

  - name: Detect Lie
    kind: psionic
    category: Information
    tags: backlash
    cost: hard
    rating: psi
    uses: {count: 1, per: target each period}
    facts: {Red Stars of Backlash: "{1 + prone_to_backlash}"}
    summary: Learn whether the thing that someone has just said was a lie. Causes Backlash.
    effect: A target who is being interrogated defends at +2. A statement can be tested again only once it is repeated.
    challenge: PSI + level against the target's WILL
    time: Instant
    rulings: The book calls its uses unlimited, and then allows one on each target in a period. The limit applies.

  - name: Detect PSI
    kind: psionic
    category: Information
    cost: easy
    rating: psi
    uses: {count: 1, per: target each period}
    summary: Learn how much PSI someone has.
    effect: A failure tells you nothing.
    challenge: PSI + level against the target's PSI
    time: Instant

  - name: Dream Vision
    kind: psionic
    category: Influence
    cost: easy
    rating: will
    uses: {count: 1, per: target each game}
    summary: Put a message into someone's next dream.
    effect: Hand a GM the message, and keep it simple. The GM writes the dream, and may dress your meaning in symbols.
    challenge: WILL + level against the target's WILL
    time: Instant
    rulings: It starts from WILL as its entry says, although the chapter gives PSI for psionics in general.

  - name: Intuition
    kind: psionic
    category: Information
    cost: easy
    rules:
      - {needs: {test: psi + level > 3, text: PSI and level that add up to 4}, when: psi, severity: warning,
         code: unusable, message: Intuition gives no questions until PSI and its level add up to 4.}
    uses: {count: psi + level - 3, per: period, name: Yes/no questions}
    summary: Get a GM's honest yes or no to a question on any subject.
    effect: The question is spent even when the GM does not know.
    time: Instant
    rulings: It is not a Skill, so its questions do not raise the cap on Absentminded.

  - name: Item History
    kind: psionic
    category: Information
    tags: occasional-backlash
    cost: hard
    rating: psi
    uses: {count: level, per: period}
    summary: Touch an object and glimpse its past.
    effect: >-
      You get one try at each object, and only a success spends a use. The GM may add Backlash, a faint, a psychotic
      episode or some other price.
    challenge: PSI + level against a number that the GM sets
    time: 5 minutes

  - name: Know Skills
    kind: psionic
    category: Information
    cost: easy
    rating: psi
    uses: {count: 1, per: target each period}
    summary: Touch someone and learn which Skills they have.
    effect: You hear no levels, and no other kind of ability. A failure also spends the attempt.
    challenge: PSI + level against the target's WILL
    time: Instant

  - name: Know Statistics
    kind: psionic
    category: Information
    tags: backlash
    cost: easy
    rating: psi
    uses: {count: 1, per: target each period}
    facts: {Red Stars of Backlash: "{1 + prone_to_backlash}"}
    summary: Touch someone and learn their STR, DEX, IQ and WILL. Causes Backlash.
    effect: A failure also spends the attempt.
    challenge: PSI + level against the target's WILL
    time: Instant

  - name: Know Weaknesses
    kind: psionic
    category: Information
    cost: easy
    rating: psi
    uses: {count: 1, per: target each period}
    summary: Touch someone and learn which Handicaps they have, by name.
    challenge: PSI + level against the target's WILL
    time: Instant

  - name: Mental Link
    kind: psionic
    category: Information
    cost: hard
    subject: Partners
    examples: [Carla, Mary and James]
    mutual: true
    single: true
    facts: {Partners at most: "{level}"}
    summary: Talk mind to mind, however far apart, with one partner a level.
    effect: >-
      Each partner must buy a link to you too. Two of your partners hear each other only if they are linked themselves.
      Anyone may keep silent, refuse to listen or break off. Bring phones or radios: the link reaches as far as they do.
    time: Instant
    rulings: All of a character's partners go on one line, whose level is their number.

  - name: Mind Blast
    kind: psionic
    category: Martial
    cost: hard
    rating: psi
    facts: {Damage: 1 Red Star}
    summary: Strike anyone in sight with your mind, for 1 Red Star.
    effect: Cover, armour and bodily defences count for nothing. You must call combat, and the victim knows it was you.
    challenge: PSI + level against the target's WILL + 2
    time: 1 round

  - name: Mind Shield
    kind: psionic
    category: Miscellaneous
    tags: defend
    cost: easy
    rating: psi
    bonuses: {to: defence-mind-shield, add: rating.mind_shield + psi_resistance - feebleminded}
    summary: Meet any psionic ability with this rating in place of your usual defence.
    challenge: Your PSI + level resists any psionic ability
    time: Instant

  - name: Precognitive Visions
    kind: psionic
    category: Information
    tags: occasional-backlash
    cost: 12
    summary: The future shows itself to you when the GM chooses.
    effect: You cannot call up a vision. One may be clear or cloudy, and may knock you out or cause Backlash.
    time: As the GM decides

  - name: Psipher
    kind: psionic
    category: Information
    tags: defend
    cost: 5
    summary: Whenever a psionic ability is aimed at you, you learn which one and whose.
    time: Instant

  - name: Refresh
    kind: psionic
    category: Martial
    cost: easy
    rating: will
    uses: {count: 1, per: target each period}
    rules:
      - {needs: {test: module.combat_maneuvers, text: maneuvers}, when: not module.combat_maneuvers, code: unusable,
         severity: warning, message: Refresh has nothing to renew without the Combat maneuvers module.}
    summary: Give someone else one more use of a Combat Maneuver this period.
    effect: They pick the maneuver. They must be in your sight and within earshot.
    challenge: WILL + level against the target's WILL
    time: 1 round
    rulings: It starts from WILL as its entry says, although the chapter gives PSI for psionics in general.

  - name: See Invisible
    kind: psionic
    category: Information
    cost: 8
    summary: Sense every mind in the room, including those of invisible beings.
    effect: It works with your eyes shut or covered. Objects have no mind, so it does not find them.
    time: Instant

  - name: Stun
    kind: psionic
    category: Martial
    cost: hard
    rating: psi
    uses: {count: 1, per: target each period}
    facts: {Damage: 3 Blue Stars}
    summary: Daze someone with 3 Blue Stars.
    effect: One fades as each round begins, and the rest as soon as the fight is over.
    challenge: PSI + level against the target's WILL
    time: 1 round

  - name: Teleaverse
    kind: psionic
    category: Influence
    tags: backlash
    cost: easy
    rating: psi
    uses: {count: 1, per: target each period}
    facts: {Level of the Aversion: "{level}", Red Stars of Backlash: "{1 + prone_to_backlash}"}
    summary: Give someone an Aversion of your choice until the period ends. Causes Backlash.
    challenge: PSI + level against the target's WILL
    time: Instant

  - name: Telecommand
    kind: psionic
    category: Influence
    tags: backlash
    cost: very-hard
    rating: psi
    uses: {count: 1, per: conversation}
    facts: {Words: "{level}", Red Stars of Backlash: "{1 + prone_to_backlash}"}
    summary: Force someone to obey a simple order of one word a level. Causes Backlash.
    effect: >-
      The order cannot be suicidal. The target tries in earnest and hides the compulsion from others, but knows that you
      gave it. If you fail, they learn the order and are free to ignore it.
    challenge: PSI + level against the target's WILL
    time: Instant

  - name: Telecompulse
    kind: psionic
    category: Influence
    tags: backlash
    cost: easy
    rating: psi
    uses: {count: 1, per: target each period}
    facts: {Level of the Compulsion: "{level}", Red Stars of Backlash: "{1 + prone_to_backlash}"}
    summary: Give someone a Compulsion of your choice until the period ends. Causes Backlash.
    challenge: PSI + level against the target's WILL
    time: Instant

  - name: Teleconvince
    kind: psionic
    category: Influence
    tags: backlash
    cost: hard
    rating: psi
    uses: {count: 1, per: conversation}
    facts: {Red Stars of Backlash: "{1 + prone_to_backlash}"}
    summary: Make your proposal seem sound to someone. Causes Backlash.
    effect: They still make their own choices, but have to treat the idea as a good one.
    challenge: PSI + level against the target's IQ
    time: 5 minutes of talk

  - name: Telekinesis
    kind: psionic
    category: Item Manipulation
    tags: occasional-backlash
    cost: easy
    rating: psi
    uses: {count: 10 * level, per: period, name: Minutes}
    facts: {Weight: "{20 * level} lb"}
    summary: Move things by thought, up to 20 lb a level.
    effect: >-
      They drift at a stroll, apart from brief bursts, and all objects share your minutes. One used as a weapon hits as
      if your rating were its wielder's STR. Each Backlash that you accept doubles the weight again, for 30 seconds.
    challenge: PSI + level against 6 to move it, and then against Dodge to hit someone with it
    time: Instant

  - name: Teleread
    kind: psionic
    category: Information
    tags: backlash
    cost: hard
    rating: psi
    uses: {count: 1, per: target each period}
    facts: {Red Stars of Backlash: "{1 + prone_to_backlash}"}
    summary: Learn someone's true opinion of one subject that you name. Causes Backlash.
    effect: They never know that you looked.
    challenge: PSI + level against the target's WILL
    time: Instant

  - name: The Sight
    kind: psionic
    category: Information
    cost: easy
    rating: psi
    uses: {count: 1, per: target each period}
    rules:
      - {needs: {test: module.supernatural, text: supernatural creatures}, when: not module.supernatural, code: unusable,
         severity: warning, message: The Sight has nothing to find without the Supernatural creatures module.}
    summary: Learn whether someone is supernatural.
    challenge: PSI + level against 5
    time: Instant
