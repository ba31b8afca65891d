name: Magic
summary: >-
  Adds the MANA STAT and thirty spells that spend it, with familiars and a few Skills and handicaps for mages.
  Several people may pool their MANA for a spell by making a ritual of it.
position: 50

rulings:
  - MANA starts at 0, costs the same as any other STAT and has no upper limit.
  - >-
    A spell bought together with Magic Resistance is only a warning. So is one bought with MANA 0, unless Blood Magic,
    Draw Power From or SAN can supply some.
  - >-
    Evil Eye, Mystically Skilled and Transmogrify cost whatever the entry that they bestow costs. The character need not
    own that entry. If it has a flat price, so has the spell.
  - >-
    For a game of low magic, ban the spells that do not fit. If spells must be prepared beforehand, a caster holds no
    more of them ready than their MANA.

changes:
  - A familiar's points are set by the level at which Familiar is first taken. Later levels add none.
  - A familiar spends its owner's XP only if a GM has marked it as run by a player.
  - MANA 0 raises no warning for a spell where Blood Magic, Draw Power From or SAN can supply MANA.

settings:
  - id: magic-common
    name: Magic is common
    default: false
    help: Everyone starts with 9 more STAT points and 10 more Ability points.

incomes:
  - {name: Magic is common, pool: stat, add: 9 * setting.magic_common}
  - {name: Magic is common, pool: ability, add: 10 * setting.magic_common}

kinds:
  - name: Spell
    plural: Spells
    summary: >-
      Magic paid for in MANA: always at least 1, and spent even if the challenge fails. In a ritual of 5 minutes or more
      only the caster needs the spell and everyone gives at least 1 MANA. Each person beyond those required adds 1 to the
      rating and 5 minutes.
    pool: ability
    costs: [very-easy, easy, hard, very-hard]
    max: 6
    rules:
      - needs: {any: [mana, blood-magic, draw-power-from]}
        when: not module.sanity or cannot_use_san_for_mana or no_sanity_loss
        code: unusable
        severity: warning
        message: With MANA 0 and no way to raise any, this character can cast only on MANA that someone else provides.
      - {needs: {none: [magic-resistance]}, code: unusable, severity: warning,
         message: Nobody with Magic Resistance can cast spells.}

values:
  - {id: defence-magic, name: Against magic, group: defences, formula: will, capped: true,
     summary: The target number for Know Spells and Summon/Bind. With Magic Resistance it also meets spells that allow no defence.}
  - {id: defence-influence-spells, name: Against Influence spells, group: defences, formula: will, capped: true,
     summary: The target number for Minor Exorcism and other spells of the Influence category.}
  - {id: defence-fumble, name: Against Fumble and Slow, group: defences, formula: dex, capped: true,
     summary: The target number for spells on your grip or your stride.}
  - {id: defence-sense-magic, name: Against Sense Magic, group: defences, formula: iq, capped: true,
     summary: The target number for telling whether you have MANA.}
  - {id: extra-mana, name: Extra MANA per period, group: other, hide_zero: true,
     summary: The most that Blood Magic and Draw Power From can add. What is unspent is lost when the period ends.}

sheet:
  - {title: Spells, kinds: spell, before: Aptitudes}

traits:
  stoic: {bonuses: {to: defence-influence-spells, add: level}}
  gullibility: {bonuses: {to: defence-influence-spells, add: -level}}

parts:
  - name: Familiar
    through: familiar
    count: min(familiar, 1)
    points: allowances
    allowances: [{pool: stat, points: 2 * familiar}, {pool: ability, points: 3 * familiar}]
    allowances_grow: false
    borrows: if-played
    template: animal
    comes_with: supernatural-creature
    summary: An ordinary animal, with 2 STAT points and 3 Ability points on top for each level at which Familiar was first taken.

entries:
  - name: MANA
    kind: stat
    cost: very-hard
    min: 0
    max: 1000
    default: 0
    start: 0
    summary: "Magical power: how much you have to spend on spells in each period."
    effect: >-
      It refills when a period begins. Stars never lower it, and nothing is rolled against it. In an emergency the GM may
      give you 1 MANA for one or two Blue Stars, or 2 MANA for a permanent point of WILL.

  # Handicaps

  - name: Magic Allergy
    kind: handicap
    category: Medical
    cost: easy
    facts: {Yellow Stars from any magic: "{level}"}
    summary: Every brush with magic gives you a Yellow Star a level.
    effect: >-
      It strikes whether you work the magic or receive it, and rituals, potions and items all count. After 10 minutes the
      stars fade, leaving one Red for every three. It must not be used as a detector.
    time: Instant

  - name: Require Focus
    kind: handicap
    category: Item Manipulation
    cost: easy
    subject: Focus
    examples: [An ash wand, Any mirror, My grandmother's ring]
    review: The GM must approve the focus.
    facts: {Extra MANA a spell without it: "{level}"}
    summary: Without your focus, each spell costs one more MANA a level.
    effect: The focus is one object or one sort of object. When you lack it you can join a ritual but cannot lead one.
    time: Instant

  # Resources

  - name: Familiar
    kind: resource
    category: Miscellaneous
    cost: hard
    facts: {Points over its base animal: 2 STAT and 3 Ability for each level first taken}
    summary: One creature is bound to you. The level that you start with sets how far it surpasses its kind.
    effect: >-
      It starts as an ordinary animal, counts as supernatural and may take any ability that the GM allows. Each of you can
      draw on the other's MANA and SAN, and within arm's reach you share thoughts. Its death lowers all your STATs by 1, to
      no less than 0. If a player runs it, the two of you pool your XP. If nobody does, bring a prop.
    time: Before or between games
    rulings:
      - A familiar has its base animal's STATs, abilities and handicaps free, and pays the difference to raise them.
      - >-
        Its points are set by the level at which Familiar is first taken, and later levels add none. It spends its owner's
        XP only if a GM has marked it as run by a player, and never its owner's starting points.

  # Skills

  - name: Alchemy ID
    kind: skill
    category: Information
    cost: easy
    at_most: alchemy
    rating: iq
    summary: Tell what a potion does with no need to drink it.
    effect: Each failure makes that potion 1 harder for you from then on.
    challenge: IQ + level against the potion's complexity
    time: 5 minutes

  - name: Blood Magic
    kind: skill
    category: Medical
    cost: easy
    uses: {count: level, per: period}
    bonuses: {to: extra-mana, add: 2 * level}
    summary: Wound yourself for a Red Star and get 2 MANA.
    effect: Whatever you have not spent is gone when the period ends.
    time: 1 combat round

  - name: Draw Power From
    kind: skill
    category: Miscellaneous
    cost: easy
    subject: Source
    examples: [Running water, Standing stones, Fire]
    uses: {count: level, per: period, name: MANA drawn}
    bonuses: {to: extra-mana, add: level}
    summary: Take MANA out of one sort of lifeless thing, a point a level in each period.
    effect: Whatever you have not spent is gone when the period ends.
    time: 5 minutes for each MANA

  # Aptitudes

  - name: Magic Resistance
    kind: aptitude
    category: Miscellaneous
    tags: defend
    cost: hard
    rating: will
    bonuses: {to: [defence-magic, defence-influence-spells, defence-fumble, defence-sense-magic], add: level}
    facts: {Extra MANA for a ritual that you join: "{level}"}
    summary: Magic slides off you, wanted or not, and you can cast none.
    effect: >-
      Your level always adds to your defence against spells and magic items, helpful ones included. You cannot lead a
      ritual, and one that you join costs a MANA more for each level.
    challenge: >-
      Where a spell allows no defence, your WILL + level resists the caster's IQ + MANA spent, or the complexity of a
      potion or item
    time: Instant
    rulings: Owning spells as well is a warning, not an error.

  # Spells

  - name: Alchemy
    kind: spell
    category: Item Manipulation
    cost: hard
    facts: {Potions at the start of a session: "{min(level, mana)}"}
    summary: You brew potions, and bring some to every session.
    effect: >-
      You arrive with one a level, but no more than your MANA. Brewing is too slow to do during a game unless the Alchemy
      module is on.
    time: Varies
    rulings: >-
      Starting potions are the lower of Alchemy and MANA, as the spell says. The Alchemy chapter forgets MANA when it
      repeats the rule.

  - name: Cartomancy
    kind: spell
    category: Information
    cost: easy
    subject: Method
    examples: [Tarot cards, Runes, Dice]
    facts: {MANA: 1 per question, Questions a reading: "{level}"}
    summary: Read someone's fortune to ask the GM a yes/no question a level about them.
    effect: >-
      You need your materials, and a sitter who is there and agrees. Each person can be read once a period. A question
      that the GM cannot answer is still spent.
    time: 3 minutes
    rulings: It is a spell and not a Skill, so its questions do not count toward the cap on Absentminded.

  - name: Communicate With Spirit
    kind: spell
    category: Information
    cost: hard
    subject: Spirit
    examples: [My spirit guide, A guardian angel, My dead sister]
    facts: {MANA: 4 or more, Minutes: "{level} + MANA spent"}
    summary: Speak with one bodiless being, to question it or give it orders.
    effect: >-
      It has to reply, but may lie, mislead or ignore your orders. Others can add MANA in a séance. A focus that the GM
      accepts, such as a crystal ball, doubles the time.
    time: Lasts a minute for each level and for each MANA

  - name: Counterspell
    kind: spell
    category: Miscellaneous
    tags: defend
    cost: 5
    facts: {MANA: That of the spell + 1}
    summary: Cancel what a spell would do to you.
    effect: You have to know that it is coming. Its other targets are not protected. In combat you keep your action.
    time: Instant

  - name: Create Item
    kind: spell
    category: Item Manipulation
    cost: varies
    costs: [easy, hard]
    subject: Item
    examples: [Food, A knife, Gold coins]
    uses: {count: level, per: period}
    facts: {MANA: Set by the GM}
    summary: Conjure one sort of lifeless object out of nothing.
    effect: >-
      Everyday things are Easy, and things that are rare or could sway the game are Hard. The GM fixes the MANA and the
      time when you buy it. Bring props if the game has no item cards.
    time: Set by the GM
    rulings: The player proposes Easy or Hard, and the GM confirms it in review.

  - name: Detect Poison
    kind: spell
    category: Information
    cost: easy
    rating: iq
    facts: {MANA: "1, and +2 to the rating for each further one"}
    summary: Sniff something to learn whether it is safe to swallow.
    effect: You learn nothing about the poison itself, and a failure gives the same answer as a clean sample.
    challenge: IQ + level against the poison's complexity
    time: 5 minutes

  - name: "Direct Damage: Red"
    kind: spell
    category: Martial
    cost: hard
    facts: {MANA: "{3 if level < 3 else 2 if level < 5 else 1} per Red Star"}
    summary: Deal Red Stars to anyone in sight, with no roll to hit.
    effect: >-
      A star costs 3 MANA at levels 1 and 2, 2 MANA at 3 and 4, and 1 from level 5. Armour counts, but dodging, cover and
      facing do not. You must call combat.
    time: 1 combat round
    rulings: Where the book says Fireball, it means this.

  - name: "Direct Damage: Yellow"
    kind: spell
    category: Martial
    cost: easy
    facts: {MANA: "{3 if level < 3 else 2 if level < 5 else 1} per Yellow Star"}
    summary: Deal Yellow Stars to anyone in sight, with no roll to hit.
    effect: >-
      A star costs 3 MANA at levels 1 and 2, 2 MANA at 3 and 4, and 1 from level 5. Armour counts, but dodging, cover and
      facing do not. You must call combat.
    time: 1 combat round

  - name: Evil Eye
    kind: spell
    category: Influence
    cost: base
    subject: Details
    base: {label: Handicap to inflict, kinds: handicap, owned: false}
    facts: {MANA: 1 per level inflicted}
    summary: Inflict one handicap on someone in sight until the period ends.
    effect: >-
      You give it at any level up to this spell's. It does nothing to someone who has that handicap already. A handicap
      with a blank has it filled in when you buy the spell.
    time: Instant
    rulings:
      - It costs what its handicap would give, flat prices included. You need not have the handicap yourself.
      - The book gives no MANA for a handicap without levels, so the GM sets it.

  - name: Force Wall
    kind: spell
    category: Martial
    tags: defend
    cost: 5
    uses: {count: 1, per: combat round}
    facts: {MANA: 1 per star stopped}
    summary: Give up your defence roll and stop an attack's damage with MANA.
    effect: Decide before any roll. The attack then hits, and each MANA takes a star off it.
    time: Instant

  - name: Fumble
    kind: spell
    category: Martial
    cost: hard
    rating: iq
    facts: {MANA: "1"}
    summary: Make someone let go of all that they hold.
    effect: Getting an item back costs them a round. You must call combat.
    challenge: IQ + level against the target's DEX
    time: 1 combat round

  - name: Haste
    kind: spell
    category: Martial
    cost: 4
    facts: {MANA: 1 per round}
    summary: Give someone an extra step in every round that you pay for.
    effect: Keeping it up takes no action. It adds to Sprinting and the like, but not to a second Haste.
    time: Instant

  - name: Healing Spell
    kind: spell
    category: Medical
    cost: easy
    facts: {MANA: "{2 if level < 4 else 1} per star"}
    summary: Take away Red or Yellow Stars by touch, your own included.
    effect: A star costs 2 MANA, or 1 from level 4. In combat it is your action.
    time: Instant

  - name: Identify
    kind: spell
    category: Information
    cost: hard
    rating: iq
    facts: {MANA: "At most {level}"}
    summary: Learn which spells lie on a person or item.
    effect: You must have cast Sense Magic on the target first. Every new try is 1 harder.
    challenge: IQ + level + MANA spent against 5, plus 1 for each enchantment
    time: 5 minutes

  - name: Invisibility
    kind: spell
    category: Miscellaneous
    cost: hard
    facts: {Minutes for each MANA: "{level}"}
    summary: Pass unnoticed by any ordinary human sense.
    effect: It ends once you disturb anything that you were not carrying, or let go of anything that you were.
    time: 5 minutes

  - name: Know Spells
    kind: spell
    category: Information
    cost: easy
    rating: iq
    facts: {MANA: 1 or more}
    summary: Learn the name of every spell that someone knows.
    challenge: IQ + level + MANA spent against the target's WILL
    time: Instant

  - name: Light
    kind: spell
    category: Miscellaneous
    cost: easy
    facts: {MANA: "1", Minutes: "{5 * level}"}
    summary: Drive the darkness from a room or passage for 5 minutes a level.
    effect: Bring a real lamp to stand for it.
    time: Instant

  - name: Minor Curse
    kind: spell
    category: Miscellaneous
    cost: 2
    facts: {MANA: "2"}
    summary: Give someone one Blue Star for 10 minutes.
    time: Instant

  - name: Minor Exorcism
    kind: spell
    category: Influence
    cost: easy
    rating: will
    uses: {count: 1, per: period, name: Successes}
    facts: {MANA: 1 or more}
    summary: Drive a supernatural creature from a place for 15 minutes or more.
    effect: It takes a ritual and a holy symbol, outside combat. On a natural target the MANA is wasted.
    challenge: WILL + level + MANA spent against the target's WILL
    time: 10 minutes

  - name: Mystically Skilled
    kind: spell
    category: Miscellaneous
    cost: base
    subject: Details
    base: {label: Skill to bestow, kinds: [skill, maneuver], owned: false}
    facts: {MANA: 2 per level bestowed}
    summary: Lend one Skill or maneuver to anyone in sight until the period ends.
    effect: You give it at any level up to this spell's. It adds to levels that the target has, as far as 6.
    time: Instant
    rulings: It costs what its Skill or maneuver costs. You need not have that yourself.

  - name: Port
    kind: spell
    category: Miscellaneous
    cost: very-hard
    facts: {MANA: "{max(1, 7 - level)}"}
    summary: Open a portal, for you and your load alone, to a place that you can see or have visited.
    effect: >-
      It costs 7 MANA less your level. The trip is no faster than walking. If you leave the game's space you stay away for
      the rest of the period, and pay again to come back.
    time: In combat, a round to cast, a round to enter and two in transit

  - name: Reflectspell
    kind: spell
    category: Miscellaneous
    tags: defend
    cost: 8
    facts: {MANA: That of the spell + 2}
    summary: Turn a spell aimed at you onto whoever cast it.
    effect: The caster has to be in sight. Its other targets are not protected. In combat you keep your action.
    time: Instant

  - name: Remove Enchantment
    kind: spell
    category: Item Manipulation
    cost: hard
    rating: iq
    facts: {MANA: "At most {level}"}
    summary: Strip every spell from a person or item that you touch.
    effect: >-
      You must have cast Identify on the target first. Every new try is 1 harder. The GM may make mighty spells harder to
      lift, or impossible.
    challenge: IQ + level + MANA spent against 5, plus 1 for each enchantment
    time: 5 minutes

  - name: Scry
    kind: spell
    category: Information
    cost: hard
    rating: iq
    facts: {MANA: 1 or more}
    summary: Get a distant view of someone, something or somewhere that you have come across.
    effect: >-
      You need an object linked to it. The GM describes the scene, more vaguely if you have little idea where to look. A
      failure shows nothing.
    challenge: IQ + level + MANA spent against the target's complexity
    time: 10 minutes

  - name: Sense Magic
    kind: spell
    category: Information
    cost: easy
    rating: iq
    facts: {MANA: "At most {level}"}
    summary: Feel whether a person has MANA or an item is enchanted.
    effect: Every new try is 1 harder.
    challenge: IQ + level + MANA spent against a person's IQ or an item's complexity
    time: Instant

  - name: Share MANA
    kind: spell
    category: Miscellaneous
    cost: easy
    rating: iq
    facts: {MANA: "1, plus what you send"}
    summary: Pass any of your MANA to someone by touch, even if they have none of their own.
    effect: >-
      Name the amount first, and lose it all if you fail. Someone must roll for the other side. What arrives lasts until
      the period ends.
    challenge: IQ + level against 5
    time: 1 combat round

  - name: Slow
    kind: spell
    category: Martial
    cost: very-easy
    rating: iq
    facts: {MANA: 1 per round}
    summary: Take a step off each of someone's combat actions, in every round that you pay for.
    effect: Keeping it up takes no action.
    challenge: IQ + level against the target's DEX
    time: 1 combat round

  - name: Summon/Bind
    kind: spell
    category: Miscellaneous
    cost: easy
    subject: Creature
    examples: [Wolves, Imps, Fire elementals]
    rating: will
    facts: {MANA: About twice the creature's WILL}
    summary: Call an animal or supernatural being into a containment figure and set it one task.
    effect: >-
      The GM sets the MANA, and when the creature arrives. A dull one may misunderstand you and a clever one may twist
      your words. It departs after an honest try.
    challenge: WILL + level + extra MANA (6 at most) against the creature's WILL
    time: 15 minutes

  - name: Transmogrify
    kind: spell
    category: Miscellaneous
    cost: base
    subject: Details
    base: {label: Ability to take on, kinds: [aptitude, supernatural], owned: false}
    facts: {MANA: 1 per level taken on}
    summary: Take on one Aptitude or supernatural ability for 5 minutes.
    effect: >-
      You gain it at any level up to this spell's. More MANA keeps it going, with no action, and you can drop it at will. A
      supernatural ability makes you supernatural while it lasts.
    time: 10 minutes
    rulings:
      - It costs what its ability costs, flat prices and options included. You need not have that ability.
      - The book gives no MANA for an ability without levels, so the GM sets it.

  - name: Ward
    kind: spell
    category: Miscellaneous
    tags: defend
    cost: 7
    facts: {MANA: 1 per Blue Star}
    summary: Draw a figure that gives chosen intruders Blue Stars while they are inside it.
    effect: >-
      As you cast it, name one person, one race or all that lives. It holds for the period, unless you pass out, die or
      lose sight of it, someone breaks the line on purpose, or one of its casters crosses it. It never hurts its casters.
    time: 15 minutes
