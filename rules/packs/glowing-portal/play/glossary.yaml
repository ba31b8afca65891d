# Nothing here states a figure that a campaign's settings can change.
how:
  - title: Tell a story
    text: You say what your character does, and the GM says what happens.
  - title: Spend points
    text: >-
      Buy attributes, your raw talent, then skills and advantages. Each has its own pool. Disadvantages give no points.
    pools: true
  - title: Try things
    text: An attribute plus a skill is your rating. Add three dice, and reach the target that the GM sets.
    rating: 6
  - title: Get hurt
    text: SDmg is pain, which fades fast but can knock you out. MDmg is real injury, and 11 of it kills.
  - title: Grow
    text: As you play, the GM awards CP, which buy more levels.

levels:
  - entries: numina
    bands: {0: like most people, 1: ""}
  # The book names 0 to 3, 6 and 10. The words between are ours.
  - kinds: attribute
    bands: {0: helpless, 1: below average, 3: average, 4: above average, 6: exceptional, 10: human limit, 11: superhuman}
  - kinds: skill
    bands: {0: untrained, 1: novice, 3: well trained, 5: professional, 6: senior, 8: renowned, 9: genius}

# The book has no such scale. Each word is that of the skill level which an average attribute brings to this rating.
rated_kinds: skill
ratings: {3: untrained, 4: novice, 6: well trained, 8: professional, 11: expert, 15: master}

terms:
  # Building a character
  - name: Attribute
    also: Att
    links: attribute
    meaning: >-
      One of twelve numbers for raw talent. 3 is average, 6 is exceptional and 10 is the most that a human can have.
  - {name: Appearance, also: App, links: Appearance, entry: appearance, meaning: The attribute for good looks.}
  - {name: Courage, also: Cour, links: Courage, entry: courage, meaning: The attribute for keeping your nerve.}
  - name: Discipline
    also: Disc
    links: Discipline
    entry: discipline
    meaning: The attribute for resisting temptation and temper.
  - name: Endurance
    also: End
    links: Endurance
    entry: endurance
    meaning: The attribute for stamina and for taking a blow.
  - name: Intelligence
    also: Int
    links: [Intelligence, Int]
    entry: intelligence
    meaning: The attribute for memory and reasoning. Many skills start from it.
  - name: Numina
    also: Num
    links: Numina
    entry: numina
    meaning: The attribute that fuels powers and spells. Ordinary humans have none.
  - {name: Perception, also: Per, links: Perception, entry: perception, meaning: The attribute for noticing things.}
  - name: Precision
    also: Prec
    links: [Precision, Prec]
    entry: precision
    meaning: The attribute for aim and steady hands. Nearly every attack starts from it.
  - name: Presence
    also: Pres
    links: [Presence, Pres]
    entry: presence
    meaning: The attribute for charm and force of personality.
  - name: Reflexes
    also: Ref
    links: [Reflexes, Ref]
    entry: reflexes
    meaning: >-
      The attribute for quickness: dodging, running and acting first.
  - name: Strength
    also: Str
    links: [Strength, Str]
    entry: strength
    meaning: >-
      The attribute for muscle: lifting, throwing and hitting hard.
  - name: Will
    links: Will
    entry: will
    meaning: The attribute for resisting magic and psychic attack. Everyday self-control is Discipline.
  - name: Skill
    links: []
    meaning: >-
      Something learned, from 0 to 10. 1 is a novice, 3 is well trained and 5 is a professional. You roll it with an
      attribute.
  - name: Sub-skill
    meaning: >-
      One field of a broad skill, such as biology within Science. Each is bought by itself. The highest pays the full
      price, and each further one is a stage cheaper.
  - name: Doubled skill
    links: [Doubled, doubled skill]
    meaning: >-
      A skill bought at twice the price and rolled at twice its level, with no attribute. It suits someone with one
      great gift.
  - name: Level
    links: []
    meaning: How much of an attribute or skill you have. Each level costs the same as the one before.
  - name: Advantage
    links: Advantage
    meaning: A gift or a piece of good fortune, such as fame. You have it or you do not.
  - name: Disadvantage
    meaning: >-
      A weakness for the GM to use in the story. It gives no points, but its worth counts toward the quota, if there is
      one.
  - name: Quota
    also: Disadvantage quota
    meaning: >-
      How many points' worth of disadvantages the GM asks each character to take. If you take less, your Advantages pool
      pays the difference. Taking more gains nothing.
  - name: Power
    links: []
    meaning: A feat beyond any human, such as a spell. You design it with the GM, and it is paid from the Powers pool.
  - name: CP
    also: [Character points, Points]
    links: [CP, character point]
    meaning: Character points, which you build a character with. The GM awards more as you play.
  - name: Pool
    links: [Attributes pool, Skills pool, Advantages pool, Powers pool]
    meaning: >-
      A budget of CP. Attributes, skills, advantages and powers each have their own, and use Float when it is empty.
  - name: Float
    also: Float CP
    links: [Float, Float CP]
    meaning: CP that can be spent on anything. The GM's awards go here, and any other pool draws on it when empty.
  - name: Cost class
    id: price-tier
    also: [Bulk, Cheap, Moderate, Expensive]
    links: [cost class, stage cheaper]
    meaning: >-
      What a level costs. From the lowest price up, the stages are bulk, cheap, moderate and expensive. The more often
      something is useful in play, the more it costs.
  - name: Transfer
    modules: transfers
    links: []
    meaning: Moving points from one pool to another while you first build a character. Some may be lost on the way.
  - name: Write-in
    links: [write-in, written-in]
    meaning: Something that the lists lack. You describe it and propose a price, and the GM confirms it.

  # Rolling
  - name: Rating
    also: [Combined Value, CV]
    meaning: >-
      The number that you add the dice to: an attribute plus a skill, or twice an attribute that is rolled alone.
      Intelligence 5 and Medicine 5 make 10, which is a working doctor.
  - name: Result
    links: Result
    meaning: Your rating plus the dice and any bonus or penalty. It succeeds if it reaches the target.
  - name: Target
    also: Difficulty
    links: []
    meaning: The result that a roll needs. 8 is basic, 13 ordinary, 16 work for a professional and 20 difficult.
  - name: Ordinary task
    meaning: A roll with a target of 13, which the book calls mediocre. The chance shown is that of a varied roll.
  - {name: 3D6, also: 1D6, meaning: "Three six-sided dice, added up. 1D6 is one such die."}
  - name: Varied roll
    also: [Varied Rolling System, VRS]
    meaning: >-
      The roll for combat and anything hurried. Add three dice to your rating. Three 1s always fail and three 6s always
      succeed.
  - name: Consistent roll
    also: [Consistent Rolling System, CRS]
    meaning: >-
      The roll for careful work. It is a varied roll in which the Incursion Die counts as a 6, so it goes wrong less
      often.
  - name: Incursion Die
    meaning: >-
      The one of your three dice that looks different. In a consistent roll it counts as a 6, unless all three show 1.
  - {name: Botch, meaning: "A roll of three 1s, if the GM chooses to make it worse than a plain failure."}
  - {name: Opposed roll, meaning: "Both sides roll, as in arm wrestling, and the higher result wins."}
  - name: Unskilled roll
    meaning: Trying something with the attribute but not the skill. The GM may forbid it, or add a penalty.
  - name: Reroll
    modules: rerolls
    meaning: A second try at a roll, of which you keep the better. A high attribute gives a few in each session.
  - {name: Awareness, links: Awareness, meaning: What you roll to notice something. It is twice your Perception.}

  # Combat
  - {name: Turn, links: Turn, meaning: "Six seconds of a fight, in which everyone gets at least one action."}
  - name: Action
    links: []
    meaning: One thing done in a turn, such as an attack. A high Initiative roll gives a second or third.
  - name: Initiative
    also: Init
    links: Initiative
    meaning: >-
      Reflexes plus Intelligence. Add 3D6 each turn, and the highest acts first. 20 gives a second action and 30 a
      third.
  - name: Post-turn phase
    links: [post-turn phase, post-turn]
    meaning: The end of each turn, when anyone who is close to passing out rolls to stay conscious.
  - name: Offensive Value
    also: OV
    meaning: >-
      Your rating for an attack, which is Precision plus its skill, and 3 more up close. Add 3D6 and reach the Defensive
      Value.
  - name: Defensive Value
    also: DV
    meaning: >-
      The result that an attack needs to hit. It comes from the target's size and distance, plus any Evasive Value.
  - name: Evasive Value
    also: EV
    meaning: What your dodging adds to your Defensive Value. It comes from Reflexes and a skill such as Evade.
  - name: Passive Dodge
    meaning: The Evasive Value that you get for free against an attack that you know of. It is about half your best.
  - name: Full Dodge
    meaning: Your whole Evasive Value, for a turn in which you only dodge and move. Declare it before anyone acts.
  - name: O.S.H.T. Dodge
    links: [O.S.H.T. Dodge, O.S.H.T., OSHT]
    meaning: A full dodge that is declared late, when things go wrong. It is 2 lower.
  - {name: Off hand, links: [off hand, off-hand], meaning: The hand that you do not favour. Using it brings a penalty.}
  - name: Movement
    also: Move
    links: Movement
    meaning: How many feet you can cover in a turn, however many actions you have.
  - {name: Sprint, also: [MPH, Miles per hour], links: [MPH, mph], meaning: "Your top speed on foot, in miles an hour."}

  # Harm
  - name: SDmg
    also: Superficial damage
    meaning: >-
      Superficial damage, which is pain and bruises. 1 heals every 30 seconds, but at each 10 you must roll to stay
      conscious.
  - name: MDmg
    also: Mortal damage
    meaning: Mortal damage, which is real injury and heals slowly. At 6 you need medical aid, and 11 kills.
  - name: PDmg
    also: Psychic damage
    meaning: >-
      Psychic damage, which is harm to the mind. It works as SDmg does, but is counted apart and resisted with Will.
  - {name: Dampening Factor, also: DF, meaning: How much SDmg you shrug off from each hit. It comes from Endurance.}
  - {name: Psychic Resilience, also: PR, meaning: How much PDmg you shrug off from each hit. It comes from Will.}
  - name: Armor
    also: Armour
    links: []
    meaning: Protection that you wear. It takes its number off the damage of each hit.
  - {name: Penetration, meaning: How many points of armor an attack ignores.}
  - name: Stay Conscious
    also: [SCS, SCP]
    meaning: >-
      The roll not to pass out, made at each 10 damage. SCS is against SDmg and starts from twice Endurance. SCP is
      against PDmg and starts from twice Will.
  - name: Will Reserve
    also: [Willpower Reserve, WR]
    meaning: >-
      A few points of last resort. One gives +2 toward a goal for a day, clears your SDmg or refills your Numina
      Reserve.

  # Powers
  - name: Numina Reserve
    also: NR
    meaning: >-
      The energy that powers spend: 10 for each level of Numina. It returns fastest at rest.
  - name: Invest
    links: [Invest, Invested]
    meaning: To tie up part of your Numina Reserve for as long as a power keeps working.
  - name: Continuous power
    meaning: A power that stays on, such as invisibility, and usually spends Numina Reserve while it does.
  - {name: Combat power, meaning: Any power that is mostly of use in a fight.}
  - {name: Mentalist, meaning: A character whose powers are of the mind.}

  # The game
  - name: GM
    also: Game master
    meaning: The game master, who runs the game, sets the targets and plays everyone but the players' characters.
  - {name: Session, links: [], meaning: One sitting of the game.}
  - {name: Glowing Portal, also: GP, links: [], meaning: "These rules, which suit a tabletop game in any setting."}
  - name: Easter egg
    also: Recursion
    links: []
    meaning: A joke in the book's glossary, where each of these two sends you to the other. Neither is a rule.
