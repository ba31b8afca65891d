# Nothing here states a figure that a campaign's settings can change.
how:
  - title: Act it out
    text: You play your character in person. The GM runs the game.
  - title: Spend points
    text: >-
      Buy STATs, your raw talent, then abilities in levels. Spare STAT points buy abilities too, and handicaps give you
      more.
    pools: true
  - title: Try things
    text: A STAT plus a level is your rating. In a challenge you add a die, so does the other side, and the higher wins.
    rating: 7
    unless: finger-flings
  - title: Try things
    text: >-
      A STAT plus a level is your rating. A challenge is settled by finger flings, and a higher rating needs fewer wins.
    rating: 7
    modules: finger-flings
  - title: Get hurt
    text: Each star of harm is −1 to every rating. As many stars as your Hit Points knock you out.
  - title: Grow
    text: After a session the GM awards XP, which buys more levels.

levels:
  - entries: [str, dex, iq, will]
    bands: {1: below average, 2: average, 3: above average, 4: excellent, 5: extraordinary, 6: human best, 7: superhuman}
  # The book says only what ordinary people have of these three.
  - entries: [psi, mana]
    bands: {0: like most people, 1: ""}
  - entries: san
    bands: {1: below average, 4: average, 5: above average}
  - entries: status
    bands: {0: traitor, 1: criminal, 2: beggar, 3: labourer, 4: middle class, 7: upper class, 9: royalty,
            10: head of state}

rated_kinds: skill
ratings:
  1: unusable
  2: no real ability
  3: hobbyist
  5: amateur
  6: journeyman
  7: professional
  8: master of a trade  # The book has Master here, below Expert.
  9: expert
  11: leader in the field
  13: superhuman

terms:
  # Building a character
  - name: STAT
    also: Statistic
    links: STAT
    meaning: >-
      A number for raw talent. Everyone has STR, DEX, IQ and WILL, from 1 to 6 in a human, and 2 is average. Most
      ratings start from one of them.
  - name: Base STAT
    also: Base statistic
    meaning: One of the four that everyone has, which are STR, DEX, IQ and WILL.
  - name: Advanced STAT
    also: Advanced statistic
    meaning: Any STAT beyond the four base ones. Hit Points are one, and a module or a GM may add others.
  - name: STR
    also: Strength
    links: STR
    meaning: >-
      The STAT for muscle: lifting, and fighting hand to hand. It adds to your Hit Points.
  - name: DEX
    also: Dexterity
    links: DEX
    meaning: >-
      The STAT for speed and a steady hand: shooting, dodging and picking locks.
  - name: IQ
    also: Intelligence
    links: IQ
    meaning: >-
      The STAT for brains: knowledge, research and medicine. It is no IQ test score, and 2 is average.
  - name: WILL
    also: Willpower
    links: WILL
    meaning: The STAT for grit. It resists persuasion and fear, adds to your Hit Points and sets your combat order.
  - name: Ability
    links: []
    meaning: >-
      Something that sets your character apart, such as a Skill, an Aptitude or a Resource. Most are bought in levels.
  - name: Level
    also: Ability level
    links: []
    meaning: >-
      How much of a STAT or ability you have, usually from 1 to 6. "One star a level" means one star at level 1, two at
      level 2, and so on.
  - name: Rating
    also: Ability rating
    meaning: >-
      The number that you use in a challenge: an ability's level plus the STAT that it starts from. IQ 3 and First Aid 4
      make a rating of 7. In a skill, 3 is a hobbyist, 5 an amateur, 6 a journeyman, 7 a professional, 8 a master of
      a trade, 9 an expert and 11 a leader in the field.
  - name: Skill
    links: Skill
    meaning: An ability that is learned, such as First Aid. With a few exceptions, you cannot try one that you lack.
  - name: Aptitude
    meaning: An ability that you are born with, such as Charisma. Most work all the time, with no challenge.
  - name: Resource
    links: Resource
    meaning: An ability that is something you have, such as money, a contact or spare time.
  - name: Handicap
    meaning: >-
      A weakness that you choose and play. It gives you points, which go to the STAT pool. The GM sets how many a new
      character may take.
  - name: Points
    also: Character points
    links: character point
    meaning: What you build a character with. STATs and abilities cost points, and handicaps give them.
  - name: Pool
    links: [STAT pool, Ability pool]
    meaning: >-
      A budget of points. The STAT pool buys STATs and the Ability pool buys abilities. What is left in the STAT pool
      can buy abilities too, but never the other way round.
  - name: Cost type
    also: [Very Easy, Easy, Hard, Very Hard]
    id: price-tier
    links: [cost type, Very Easy, Very Hard]
    meaning: >-
      The book's name for a price list. Very Easy is the cheapest, then Easy, Hard and Very Hard. It says nothing of how
      hard a thing is to do or to live with: a Hard handicap just gives more points than an Easy one.
  - name: Varies
    links: []
    meaning: As a price, it means that you propose a cost type and the GM confirms it.
  - {name: Free level, meaning: A level that the rules give you for nothing. Any that you buy come on top.}
  - name: Buy off
    links: [buy off, buying it off, bought off]
    meaning: To spend XP on lowering a handicap, or on being rid of it.
  - name: XP
    also: Experience points
    meaning: >-
      Points that the GM awards after a session. They go to the STAT pool, and raise your levels or buy off handicaps.
  - name: Category
    links: []
    meaning: >-
      The sort of use that an ability has: Influence, Information, Item Manipulation, Martial, Medical or Miscellaneous.
      Some bonuses apply to a whole category.
  - name: Influence
    links: Influence
    meaning: The category of abilities that make others do or believe what you want. WILL usually resists them.
  - {name: Information, links: [], meaning: The category of abilities that find things out or hide them.}
  - {name: Item Manipulation, meaning: "The category of abilities that work on objects, such as locks and machines."}
  - {name: Martial, links: Martial Skill, meaning: The category of abilities that are used in a fight.}
  - {name: Medical, links: Medical Skill, meaning: The category of abilities that deal with wounds and sickness.}

  # Challenges
  - name: Challenge
    meaning: >-
      How anything uncertain is settled. You add a die to your rating, less 1 for each star that you have. The other
      side adds a die to the target number. The higher total wins, and a tie goes to whoever started lower.
  - name: Target number
    meaning: >-
      What your rating is up against in a challenge: someone's defence, an item's complexity or a number from the GM. It
      gets a die too. 5 is ordinary, 8 difficult and 14 nearly impossible.
  - name: Ordinary task
    meaning: A challenge against a target number of 5, such as climbing a high fence. A rating of 5 wins half the time.
  - name: Complexity
    also: Item complexity
    meaning: The target number for working on a thing, such as a lock or a bomb, or for researching a subject.
  - name: Defence
    also: Defense
    meaning: >-
      The target number that others face when they try something on you: a STAT, plus any ability that guards it.
  - name: Dodge
    links: Dodge
    entry: dodge
    meaning: Your defence against attacks, which is DEX plus your level in the Dodge Skill.
  - name: Bonus
    links: []
    meaning: Something added to your side of a challenge. Bonuses stop at +6 in all, but penalties have no limit.
  - name: Default
    also: Anyone can try
    links: anyone can try
    meaning: >-
      A few Skills, such as Dodge and the common weapon Skills, can be used by anyone. Their rating is then just the
      STAT.
  - name: Yes/no question
    links: [yes/no question, yes/no answer]
    meaning: >-
      Many Skills of knowledge let you ask the GM about their subject and be told yes or no. Your level sets how many
      questions you have in each period.
  - name: Research
    links: []
    meaning: Looking something up, as a Library Use challenge. Skills that bear on the subject add their levels.
  - name: Uses
    links: []
    meaning: How often an ability works, usually in each period. Those that you do not spend are not kept.
  - name: Die
    also: [d6, d10]
    links: [d6, d10, 1d6, 1d10]
    meaning: A d6 is a die with six sides and a d10 one with ten. The GM chooses the die for challenges.
  - name: Dice shaker
    meaning: A small clear box with a die shut inside, so that you can roll it while on your feet.

  # Harm and combat
  - name: Star
    also: [Damage star, Damage]
    links: [star, damage star]
    meaning: >-
      One point of harm, worn as a sticker on your badge. Each is −1 to all your ratings. Yellow Stars pass, Red Stars
      last until healed, and Blue Stars stun but never kill.
  - name: Yellow Star
    meaning: >-
      A point of passing harm, such as a bruise, and −1 to all your ratings. Ten minutes after a fight its Yellow Stars
      go, and every three leave a Red Star.
  - name: Red Star
    meaning: A point of lasting harm, such as a stab wound, and −1 to all your ratings. It stays until it is healed.
  - name: Blue Star
    meaning: >-
      A point of fear, drink, drugs or the like, and −1 to all your ratings. Blue Stars can knock you out but never
      kill. What gave you one says when it goes.
  - name: Green Star
    modules: infection
    meaning: >-
      A point of infection from an operation. It counts toward knockout and death, and rest or a Physician removes it.
  - name: Venom
    links: [venom star, star of venom]
    meaning: A Red Star that Surgery cannot cure. One goes each period, and a Physician can treat it.
  - name: Hit Points
    also: HP
    links: [hit point, HP]
    meaning: How many stars it takes to knock you out. They are STR plus WILL, and stars do not lower them.
  - {name: Knockout, meaning: "You pass out when your stars, of all colours together, reach your Hit Points."}
  - name: Death
    links: [bleed to death, bleeding to death]
    meaning: >-
      You die when Red and Yellow Stars reach twice your Hit Points. If they still reach your Hit Points ten minutes
      after a fight, you bleed to death unless someone has tried First Aid.
  - name: Round
    also: Combat round
    links: combat round
    meaning: One turn of a fight. Everyone says what they do, it all happens at once, and then stars are handed out.
  - name: Combat order
    meaning: >-
      The order in which fighters say what they will do. The lowest WILL speaks first, so the highest knows what is
      coming.
  - name: Calling combat
    links: [call combat, calling combat]
    meaning: >-
      To start a fight you point and say "Combat". Everyone stops where they are, and you alone act in the first round.
  - {name: Step, links: [], meaning: How movement is measured in a fight. It is one real pace.}
  - name: Combat moderator
    links: [combat moderator, moderator]
    meaning: The player or GM who calls the rounds of a fight and keeps it moving.

  # Time
  - name: Period
    also: Game period
    meaning: >-
      A stretch of play that the GM announces, such as an evening or a morning. Abilities with limited uses get them
      back when a new one starts.
  - name: Session
    also: [Game session, Episode]
    links: [session]
    meaning: One whole event, from when the players arrive until they go home. It has one or more periods.
  - name: Between-game action
    also: Downtime
    links: [between-game action, between game action]
    meaning: >-
      Something that your character does from one session to the next. You write it down, and the GM says how it went.
  - name: Between-game period
    also: BGP
    meaning: A stretch of story time between sessions in which you take between-game actions.
  - name: Between-game event
    also: BGE
    meaning: A small official meeting between sessions, at which players are in character.
  - name: Campaign
    links: []
    meaning: A run of sessions with the same characters and one story. Here it is also the group that plays them.

  # Modules
  - {name: Module, also: Plug-in, links: plug-in, meaning: "An optional part of the rules, which the GM may switch on."}
  - name: Finger fling
    modules: finger-flings
    links: [finger fling, fling]
    meaning: >-
      A challenge without dice. Both sides show fingers at once, and a match wins the fling for the challenger. The gap
      between rating and target number says how many you must win.
  - name: Contingency envelope
    modules: contingency-envelopes
    meaning: A sealed note from the GM. The outside says when to open it.
  - name: Prerequisite
    modules: prerequisites
    meaning: An ability that you must have before another. The second cannot pass its level.
  - name: Experience tier
    also: [Rookie, Experienced, Old Hand]
    links: [Rookie, Old Hand]
    modules: experienced-characters
    meaning: >-
      How far along your character starts. A Rookie has fewer Ability points and learns fastest. An Old Hand has more,
      with lower limits on STATs and slower XP. Experienced lies between.
  - name: ORCS
    also: One-round combat
    modules: one-round-combat
    meaning: A way to settle a whole fight at once, from three figures on each sheet and a die.
  - name: Called shot
    modules: [combat-modifiers, combat-maneuvers]
    meaning: An attack aimed at a weak spot. It is −2 to hit and deals one more star.
  - name: Grapple
    modules: [grappling, combat-maneuvers]
    meaning: An unarmed hold. Whoever is held can only try to get loose, and both sides defend on DEX alone.
  - name: Maneuver
    also: Combat maneuver
    modules: combat-maneuvers
    meaning: A special move in a fight, bought on top of a combat Skill. A Skill carries one for each of its levels.
  - name: PSI
    entry: psi
    meaning: The STAT for powers of the mind. Most psionic ratings start from it. Ordinary people have none.
  - name: Psionics
    also: Psionic ability
    links: [psionic, psionic ability, psionic abilities]
    modules: psionics
    meaning: Powers of the mind, such as reading thoughts or moving things by will.
  - name: Backlash
    modules: psionics
    meaning: >-
      A Red Star that you take for using a strong psionic ability, whether or not it works. No Medical Skill heals it.
  - name: MANA
    entry: mana
    meaning: The STAT that spells spend. Each casting takes at least 1, and it all comes back when a period begins.
  - name: Spell
    links: []
    modules: magic
    meaning: A magical ability that is paid for in MANA each time that you cast it.
  - name: Ritual
    modules: magic
    meaning: A slow casting in which several people pool their MANA. Only the caster needs the spell.
  - name: Familiar
    links: Familiar
    entry: familiar
    meaning: A creature that is bound to you, with a sheet of its own.
  - name: Enchantment
    modules: magic-items
    meaning: >-
      An ability, spell or curse that has been put into an object. It ends with the period unless it is made to last.
  - name: Potion
    links: []
    modules: alchemy
    meaning: A brew that lends its drinker an ability for a while or casts a spell on them.
  - name: SAN
    also: Sanity
    links: SAN
    entry: san
    meaning: The STAT for how much horror you can take. Ordinary people have 4.
  - name: Temporary SAN
    links: [temporary SAN, Temporary SAN]
    entry: san
    meaning: What is left of your SAN in this period. At 0 you are insane until the next begins, when it refills.
  - name: Sanity Check
    entry: san
    meaning: A challenge of your temporary SAN when you meet a horror. Failing usually costs 1.
  - name: Supernatural ability
    links: [supernatural ability, supernatural abilities]
    modules: supernatural
    meaning: A power that no mortal has, such as changing shape. Only a supernatural creature can buy one.
  - name: Gadget
    modules: weird-science
    meaning: An impossible invention, built from a blueprint and from parts that wear out.
  - name: Status
    links: Status
    entry: status
    meaning: >-
      The STAT for rank in society: 0 to 3 is the lower class, 4 to 6 the middle and 7 to 10 the upper.
  - {name: Loa, modules: voodoo, meaning: "A spirit that a voodoo priest serves, often by keeping a Moral Code."}

  # Live-action games
  - name: LARP
    also: Live-action role-playing
    meaning: A game in which you act your character in person, among the other players, with no script.
  - {name: RPG, also: Role-playing game, meaning: Any game in which each player takes the part of a character.}
  - name: Tabletop RPG
    meaning: A role-playing game in which players sit and describe what they do, where a LARP has them act it.
  - {name: RTLB, also: Rules To Live By, links: RTLB, meaning: "These rules, which suit a LARP in any setting."}
  - name: GM
    also: Game master
    meaning: The game master, who runs the game, settles the rules and tells you what the world does.
  - name: AGM
    also: [Assistant game master, Floor GM]
    meaning: Someone who helps the GM on the day and has seldom written any of the game.
  - {name: Player, links: [], meaning: "You, the real person, as against the character whom you play."}
  - {name: Character, links: [], meaning: The made-up person whom a player acts.}
  - name: Player character
    also: PC
    meaning: One of the leading parts, which a player acts throughout and decides for.
  - name: NPC
    also: Non-player character
    meaning: A supporting part that serves the GM's story, and is often brief.
  - {name: Cast, links: [], meaning: "The people who act NPCs for the GM, following the GM's instructions."}
  - {name: Monstering, meaning: "Serving in the cast, above all as something for the players to fight."}
  - {name: Casting, links: [], meaning: Deciding which player gets which character.}
  - name: Character sheet
    links: []
    meaning: >-
      The pages that tell you who your character is: the history, and here the STATs and abilities too.
  - name: Information sheet
    also: Blue sheet
    meaning: A handout of what one group of characters knows, such as the customs of a guild.
  - {name: Information broker, meaning: A character who is in the game to pass news and secrets around.}
  - {name: Item card, meaning: A card that stands for an object. Whoever holds the card has the object.}
  - name: In game
    links: [in-game]
    meaning: Real to the characters. A prop dagger is in game, and the fire extinguisher is not.
  - name: Out of game
    also: OOG
    meaning: Real only to the players. Your character cannot use what you learned out of game.
  - {name: Offline, links: [], meaning: Said of a player who has stepped out of the game for a moment.}
  - name: Metagame
    also: Metagaming
    meaning: Talk or thought about the game as a game, from outside your character.
  - name: Virtual location
    links: [virtual location, place that exists only in the story]
    meaning: A place in the story with no room set aside for it. You go there by telling a GM.
  - {name: Game central, meaning: "The GMs' base at an event, where you can go to find one."}
  - name: Plot
    also: Storyline
    links: []
    meaning: A thread of the story, which puts characters in a situation to react to or to solve.
  - name: Hook
    also: [Plot hook, Character hook, Group hook]
    links: [plot hook, character hook, group hook]
    meaning: >-
      Something in your history that a GM can build a story on. A plot hook ties you to the main story, a character hook
      is a goal or loose end of your own, and a group hook makes you one of a group.
  - {name: Pivot, links: [], meaning: The one thing that the characters must do for a plot to be resolved.}
  - {name: Railroading, meaning: Running a plot so that the players' choices make no difference. It is a fault.}
  - name: Continuity
    links: []
    meaning: Agreement among all that players are told. If your sheet names a sister, hers should name you.
  - name: Continuity check
    meaning: Reading all the sheets against each other before an event to catch contradictions.
  - {name: Genre, links: [], meaning: "The sort of story that a game tells, such as horror or space opera."}
  - name: World
    also: Setting
    links: []
    meaning: Where and when the story happens, with its history, places and powers.
  - name: Adventure style
    meaning: A LARP in which the players travel as one party and face what the cast puts in their way.
  - {name: Theater style, meaning: A LARP in which the story comes from the players' dealings with each other.}
  - {name: Isolation scenario, meaning: A story in which nobody can leave or send for help.}
  - name: Simulated combat
    meaning: Fighting that is settled by dice, cards or the like, with no blows struck. This game uses it.
  - {name: Live combat, meaning: Fighting in which players really swing padded weapons. This game does not use it.}
  - name: Mechanics
    links: []
    meaning: A procedure that stands in for something which cannot be acted out, such as a roll for picking a lock.
  - {name: System, links: [], meaning: "A set of mechanics: a whole game's, or those for one matter, such as combat."}
  - name: Rulebook
    links: []
    meaning: >-
      What every player is given to read: the rules in use, and often an outline of the world.
  - {name: Run, also: Runtime, links: runtime, meaning: To put on a LARP. Runtime is while it is being played.}
  - name: Writer
    links: []
    meaning: Someone who makes up a LARP's plots and characters, and is often one of its GMs.
  - {name: Tech crew, meaning: "The helpers who see to props, scenery, costumes and food."}
