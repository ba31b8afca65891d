name: Core rules

grants:
  - {trait: native-language, level: 4, name: Everyone's own language, first: true}

# Where a plug-in may replace an entry, the entry carries a bonus and the formula does not name it.
values:
  - name: Hit Points
    formula: str + will + healthy
    summary: How much harm you can take, counted in stars. Each star is also −1 to every rating, defence and STAT roll.
  - name: Knockout
    formula: value.hit_points - low_pain_threshold
    unit: stars
    summary: You pass out at this many stars, whatever their colour.
  - name: Death
    formula: 2 * value.hit_points
    unit: stars
    summary: >-
      This many Red and Yellow Stars kill you at once. Ten minutes after a fight its Yellow Stars turn into one Red
      for every three, and you bleed to death if Red and Yellow then reach your Hit Points.
  - name: Combat order
    formula: will
    summary: Each round the lowest declares first, so the highest chooses knowing the rest. DEX settles ties.

  - {name: Dodge, group: defaults, formula: rating.dodge, summary: The target number for attacks on you.}
  - {name: Close Weapons, group: defaults, formula: rating.close_weapons, summary: Your attack with a hand weapon.}
  - {name: Ranged Weapons, group: defaults, formula: rating.ranged_weapons, summary: Your attack with a gun or bow.}
  - {name: Thrown Weapons, group: defaults, formula: rating.thrown_weapons, summary: Your attack with anything thrown.}
  - {name: Unarmed Combat, group: defaults, formula: rating.unarmed_combat, summary: Your attack with bare hands.}
  - {name: Library Use, group: defaults, formula: rating.library_use, summary: Your research in any subject.}

  - id: defence-influence
    name: Against Influence
    group: defences
    formula: will
    capped: true
    summary: The target number for Fast Talk, Hypnotize, Interrogate, Orate and Persuade.
  - {id: defence-seduce, name: Against Seduce, group: defences, formula: will, capped: true,
     summary: The target number for seducing you.}
  - {id: defence-intimidate, name: Against Intimidate, group: defences, formula: will, capped: true,
     summary: The target number for frightening you.}
  - {id: defence-third-degree, name: Against Third Degree, group: defences, formula: will, capped: true,
     summary: The target number for beating an answer out of you.}
  - {id: defence-haggle, name: Against Haggle, group: defences, formula: iq, capped: true,
     summary: The target number for moving a price against you.}
  - {id: defence-truth-sense, name: Against Truth Sense, group: defences, formula: iq, capped: true,
     summary: The target number for catching you in a lie.}
  - {id: defence-detect-information, name: Against Detect Information, group: defences, formula: iq, capped: true,
     summary: The target number for drawing facts from your small talk.}
  - {id: defence-see-through-disguise, name: Against See Through Disguise, group: defences, formula: iq, capped: true,
     summary: The target number for unmasking you. Impersonate shows its own figure for when you use it.}
  - {id: defence-pat-down, name: Against Pat Down, group: defences, formula: iq, capped: true,
     summary: The target number for finding what you have hidden on you.}
  - {id: defence-pick-pocket, name: Against Pick Pocket and Assassin, group: defences, formula: iq, capped: true,
     summary: The target number for catching you unawares.}
  - {id: defence-close-attacks, name: Against close attacks, group: defences, hide_zero: true,
     summary: "The better of Dodge and Martial Arts Defend, with both hands empty."}

  - id: money-percent
    name: Money and income
    group: other
    formula: 100
    unit: "%"
    summary: Your share of the game's usual starting money and of any income between games.
  - name: Between-game actions
    group: other
    formula: setting.actions_per_period
    summary: How many things you can get done from one game to the next.
  - name: First strike
    group: other
    formula: dex
    summary: When several people call combat together, the highest gets the opening action.
  - {id: yes-no-questions, name: Yes/no questions per period, group: other, hide_zero: true,
     summary: "The questions that all your Skills let you put to a GM, each on its own subject."}
  - {id: damage-absorbed, name: Stars stopped each round, group: other, hide_zero: true,
     summary: Red or Yellow Stars that you take off the damage of every round.}
  - {id: stars-ignored, name: Stars with no penalty, group: other, hide_zero: true,
     summary: "Stars that do not lower your ratings, though they still count toward knockout and death."}

bonuses:
  - to: defence-see-through-disguise
    name: Disguise or Impersonate
    add: max(disguise, impersonate)
    when: disguise or impersonate

entries:
  # STATs

  - {name: STR, kind: stat, cost: very-hard, summary: "Strength: lifting, hitting hard, and half of your Hit Points."}
  - {name: DEX, kind: stat, cost: very-hard, summary: "Dexterity: quickness, aim and fine work with the hands."}
  - {name: IQ, kind: stat, cost: very-hard, summary: "Intelligence: how well you think, learn and research."}
  - {name: WILL, kind: stat, cost: very-hard, summary: "Willpower: resisting others, and half of your Hit Points."}

  # Handicaps

  - name: Absentminded
    kind: handicap
    category: Information
    cost: very-easy
    needs: {test: level <= value.yes_no_questions, text: a yes/no question from Skills for each of its levels}
    uses: {count: level, per: period, name: Answers withheld}
    summary: The GM may leave some of your yes/no questions unanswered.
    effect: A withheld answer still spends the question. Whenever you ask one, tell the GM how many refusals are left.
    time: Instant
    rulings: >-
      Only yes/no questions that renew each period count toward its cap. Those of Autopsy, Cryptography, Detect
      Information and Forensics do not, nor do the open questions of Current Events and History.

  - name: Achilles' Heel
    kind: handicap
    category: Martial
    cost: easy
    subject: Substance
    examples: [Cold iron, Silver, Wood]
    facts: {Extra stars per hit: "{level}"}
    summary: Weapons of one substance hurt you more, by one star a level.
    effect: The extra stars have the weapon's own colour. No armour or ability reduces them.
    time: Instant

  - name: Addiction To
    kind: handicap
    category: Medical
    cost: easy
    subject: Drug
    examples: [Alcohol, Laudanum, Tobacco]
    facts: {Blue Stars each period: "{level}"}
    summary: You begin every period with Blue Stars that only your drug takes away.
    effect: Each period opens with one more Blue Star a level. A dose removes one of them, and nothing else does.
    time: Each period

  - name: Allergic To
    kind: handicap
    category: Medical
    cost: varies
    costs: [easy, hard]
    subject: Allergen
    examples: [Cats, Dust, Shellfish]
    review: The allergen must be something that is likely to turn up in play.
    facts: {Blue Stars on contact: "{level}"}
    summary: Touching or breathing one substance gives you a Blue Star a level.
    effect: >-
      Sharing a room is enough if the allergen is airborne. The stars clear 15 minutes after contact ends. The price is
      Easy when the character knows the allergen and Hard when the GM keeps it secret. It must not be used as a
      detector.
    time: Instant
    rulings: The player proposes Easy or Hard, and the GM confirms it in review.

  - name: Aversion To
    kind: handicap
    category: Influence
    cost: easy
    subject: What you fear
    examples: [Spiders, Fire, Blood]
    review: The thing feared must be likely to turn up in play.
    facts: {Blue Stars: "{level + 1} on sight, {2 * level} on contact"}
    summary: Seeing or touching what you dread gives you Blue Stars.
    effect: >-
      The figure for contact includes the stars from sight. If they knock you out, you faint for 5 minutes or more. Once
      the thing is out of view, one star fades each minute.
    time: Instant

  - name: Combat Paralysis
    kind: handicap
    category: Martial
    cost: hard
    facts: {Rounds frozen in each combat: "{level}"}
    summary: You freeze when a fight breaks out, for one round a level.
    effect: In those opening rounds you stay where you are and can only defend.
    time: The first rounds of each combat

  - name: Compulsion Toward
    kind: handicap
    category: Influence
    cost: easy
    subject: Activity
    examples: [Gambling, Drinking, Learning new things]
    facts: {Blue Stars each session: "{level}"}
    summary: You begin every session with Blue Stars that you work off by indulging a habit.
    effect: >-
      Each 15 minutes given to the habit removes one star. You may also spend a later period's natural healing on one. A
      habit that takes company cannot be satisfied alone.
    time: Each session

  - name: Dark Secret
    kind: handicap
    category: Miscellaneous
    cost: easy
    subject: The secret
    examples: [Forged a diploma, Deserted in the war]
    secret: true
    summary: Something in your past would harm you if it came out, and evidence of it exists.
    effect: >-
      The level sets the stakes: 1, mild shame; 2, ridicule and lost respect; 3, real loss or anger; 4, disgrace or
      trouble with the law; 5, ruin and perhaps prison; 6, death or exile. From level 4, exposure may end the character.
    rulings: >-
      From level 5 it alone passes the suggested 10 points from handicaps. The GM can raise that limit or waive it for
      one character.

  - name: Delusional
    kind: handicap
    category: Influence
    cost: very-easy
    subject: False belief
    examples: [My boss is a spy, Mirrors are doors]
    review: The GM must approve the delusion and its level.
    summary: You are sure of something false, and Influence treats it as one of your beliefs.
    effect: >-
      The level sets how far it rules you: 1, a quirk; 2, plain to most people; 3, often in the way; 4, present in
      nearly all you do; 5, ordinary life is impossible; 6, you endanger yourself and others. If you do not play it, the
      GM may take over for an episode. From level 4 it may end the character.
    time: Instant

  - name: Gullibility
    kind: handicap
    category: Influence
    tags: defend
    cost: easy
    bonuses: {to: [defence-influence, defence-seduce, defence-intimidate], add: -level}
    summary: Your WILL is one lower a level against every Influence challenge.
    time: Instant
    rulings: >-
      It lowers WILL against Influence only. Haggle is resisted with IQ and Third Degree is an Information Skill, so
      neither defence changes.

  - name: Illiterate
    kind: handicap
    category: Information
    cost: 7
    excludes: library-use
    bonuses: {ratings: {entries: library-use}, set: 0}
    summary: You cannot read or write, and your Library Use rating is 0.
    effect: >-
      Research Skills add their level to that 0, and anything that depends on reading is closed to you. Buying this off
      returns Library Use to your IQ.
    time: Instant
    rulings: >-
      Buying Library Use with it is an error. Other Skills that depend on reading may be owned, with a warning. Alien
      Language and Ancient Language are allowed.

  - name: Large
    kind: handicap
    category: Martial
    tags: defend
    cost: very-easy
    excludes: tiny
    review: A size far beyond the usual for its species makes the character supernatural.
    bonuses: {ratings: {entries: dodge}, add: -level}
    facts: {Size and step: "×{level + 1}"}
    summary: You are far bigger than others, and your Dodge is one lower a level.
    effect: Your size and your combat step are both multiplied by one more than the level.
    time: Instant

  - name: Lightweight
    kind: handicap
    category: Miscellaneous
    cost: easy
    facts: {Extra stars: "{level}"}
    summary: Drink, drugs, potions, poison and venom give you one more star a level.
    effect: >-
      The extra stars match the source's own in colour and last as long. A source that gives no stars gives no extra
      ones.
    time: Instant
    rulings: The extra stars take the colour of their source, although the book's sample character speaks only of Blue.

  - name: Limp
    kind: handicap
    category: Martial
    tags: medical
    cost: easy
    facts: {Rounds slowed in each combat: "{level}"}
    summary: You are slow on your feet for the first rounds of a fight, one a level.
    effect: >-
      In those rounds you can neither run nor evade, a move is one step shorter, and any other action comes with no
      step.
    time: The first rounds of each combat
    rulings: The book files it under both Martial and Medical. Where the combat chapter says Lame, it means this.

  - name: Low Pain Threshold
    kind: handicap
    category: Martial
    cost: easy
    summary: You pass out one star sooner for each level.
    effect: Only your knockout figure drops. Hit Points and death stay as they were.
    time: Instant

  - name: Monster Magnet
    kind: handicap
    category: Influence
    cost: easy
    summary: Animals and supernatural creatures single you out.
    effect: >-
      At level 1 they pick you in a fight unless someone else is a plainer threat or target; at 2, ahead of an equal
      threat, and they are wary of you; at 3, ahead of anyone while you are in reach, and they take all but retreat or
      surrender as an attack; at 4 they attack as soon as they see you; at 5 they fight their way to you; at 6 they hunt
      you down. Creatures that other players run merely distrust you. Wear a badge or ribbon to show it.
    time: Instant

  - name: Moral Code
    kind: handicap
    category: Miscellaneous
    cost: easy
    subject: The code
    examples: [Never kill, Keep every promise, Obey the Church]
    review: The GM must approve the code and its level.
    facts: {Blue Stars for a breach: "{level}"}
    summary: Breaking your code gives you a Blue Star a level until the session ends.
    effect: >-
      You are always free to break it. If the stars knock you out, collapse when it suits the scene and wake 5 minutes
      later with just enough of them gone. In a campaign a breach also takes a level away, and you owe its buy-off price
      in XP.
    time: Instant
    rulings: The GM records the lost level as an adjustment. If that leaves a debt, the next awards pay it first.

  - name: Overconfident
    kind: handicap
    category: Miscellaneous
    cost: hard
    uses: {count: level, per: period, name: Forced failures}
    summary: An opponent or GM may make you fail a challenge outright.
    effect: Wear a badge that announces it, and take the badge off once the period's failures are spent.
    time: Instant

  - name: Paws/Crippled
    kind: handicap
    category: Item Manipulation
    cost: 8
    excludes: [close-weapons, ranged-weapons]
    bonuses: {ratings: {entries: [close-weapons, ranged-weapons]}, set: 0}
    summary: Your hands can carry things but cannot work a weapon or tool.
    effect: >-
      Close Weapons and Ranged Weapons are rated 0, and no ability that takes a weapon or tool can be used. Buying this
      off restores both ratings.
    time: Instant
    rulings: >-
      The book bars every weapon but zeroes only Close Weapons and Ranged Weapons. Buying those two is an error. Thrown
      Weapons, Fencing and Skills that take tools keep their ratings and raise a warning.

  - name: Poverty
    kind: handicap
    category: Item Manipulation
    cost: easy
    excludes: wealth
    bonuses: {to: money-percent, add: "table(level, 100, 75, 56, 42, 32, 24, 18) - 100"}
    summary: You have less starting money and income than other people.
    effect: From level 1 to 6 you get 75, 56, 42, 32, 24 or 18% of the usual sum.
    rulings: >-
      The book's table applies, in which each level takes a quarter of what remains. A flat 25% a level would fall below
      nothing.

  - name: Responsibilities
    kind: handicap
    category: Miscellaneous
    cost: hard
    bonuses: {to: between-game-actions, add: "-min(level, setting.actions_per_period + spare_time)"}
    summary: Your duties cost you one between-game action a level.
    effect: It is meant for campaigns that have between-game actions. You may hold Spare Time as well.
    time: Between games
    rulings: Your actions never fall below 0.

  - name: Slow Reflexes
    kind: handicap
    category: Martial
    cost: very-easy
    excludes: quick-reflexes
    bonuses: {to: [combat-order, first-strike], add: -level}
    summary: "You must declare earlier in each round: combat order is one lower a level."
    effect: It also counts against you when several people call combat together.
    time: Instant

  - name: Unlucky
    kind: handicap
    category: Miscellaneous
    cost: easy
    uses: {count: level, per: period, name: Mishaps}
    summary: An opponent or GM may tilt a challenge against you by 2.
    effect: >-
      They must say so before the roll, and may spend several mishaps on one challenge. Wear a badge that announces it
      until the period's mishaps are spent.
    time: Instant

  # Resources

  - name: Alternate Identity
    kind: resource
    category: Information
    cost: very-hard
    secret: true
    facts: {Other identities: "{level}"}
    summary: You lead another life for each level, with its own papers, friends and plots.
    effect: >-
      Say which identity owns each of your Resources. Switch only in private: a witness learns that the two are one
      person. Abilities that uncover secrets can reach any of them, but See Through Disguise does not link them.

  - name: Blackmail Material
    kind: resource
    category: Information
    cost: hard
    uses: {count: level, per: session, name: Secrets drawn}
    summary: Ahead of each session you learn Dark Secrets at random, one a level.
    effect: The same secret may come up again. You get the knowledge and no proof.
    time: Before the session

  - name: Contact
    kind: resource
    category: Information
    cost: easy
    rating: fixed
    subject: Who
    examples: [A police clerk, The docks, A university]
    summary: Someone outside the game answers your questions, when you can reach them.
    effect: >-
      You need a means of getting in touch. Put any number of questions through the GM, who decides what the contact
      knows and will share. Every attempt in a period makes the next one harder by 1.
    challenge: 5 + level against a number that the GM sets
    time: As the GM decides
    rulings: The book's table of difficulties is missing, so the GM sets the target number.

  - name: Item Source
    kind: resource
    category: Item Manipulation
    cost: varies
    rating: fixed
    subject: Where
    examples: [An employer, A laboratory, A fence]
    summary: You know a place that can supply rare things.
    effect: >-
      Ask the GM, who rules on whether the source has the thing and will part with it. It may want payment or a favour.
    challenge: 5 + level against a number that the GM sets
    time: As the GM decides
    rulings: The book's index misnames it Item Manipulation. Its sample character pays for it as Easy.

  - name: Spare Time
    kind: resource
    category: Miscellaneous
    cost: very-hard
    bonuses: {to: between-game-actions, add: level}
    summary: You gain one between-game action a level.
    effect: It is meant for campaigns that have between-game actions. You may hold Responsibilities as well.
    time: Between games
    rulings: It is a Resource, although its text once calls it a handicap.

  - name: Stash Site
    kind: resource
    category: Item Manipulation
    cost: hard
    subject: Where
    examples: [A bank vault, A hollow tree, A station locker]
    summary: You have a hiding place for items, away from the playing area.
    effect: Only someone with Search Virtual Location can search or rob it. The GM may limit a stash that is abused.
    time: As the GM decides, to store or fetch

  - name: Wealth
    kind: resource
    category: Item Manipulation
    cost: easy
    bonuses: {to: money-percent, add: "table(level, 100, 150, 225, 338, 506, 760, 1140) - 100"}
    summary: You have more starting money and income than other people.
    effect: From level 1 to 6 you get 150, 225, 338, 506, 760 or 1,140% of the usual sum, whenever money is handed out.
    rulings: The book's table applies as printed, in which each level adds half again, and not a flat 50% a level.

  # Skills

  - name: Administration
    kind: skill
    category: Information
    cost: easy
    rating: library-use
    bonuses: {to: yes-no-questions, add: level}
    uses: {count: level, per: period, name: Yes/no questions}
    summary: Get yes/no answers from the GM on bureaucracies, and research the subject.
    effect: >-
      It also helps when the GM calls for a roll to run or work an organisation. You can ask only about bodies that you
      belong to or could easily look into. A question that the GM cannot answer is not spent.
    challenge: Library Use + level against the subject's complexity
    time: Varies

  - name: Alien Language
    kind: skill
    category: Information
    tags: language
    cost: hard
    subject: Language
    examples: [Enochian, Martian, Wolf]
    review: Few ordinary humans should have it in a realistic game.
    summary: You know a tongue that is not human, and are fluent from level 4.
    effect: >-
      It may belong to aliens, spirits or animals. For an Illiterate character the GM decides whether it covers writing.
    time: Varies

  - name: Ancient Language
    kind: skill
    category: Information
    tags: language
    cost: very-easy
    subject: Language
    examples: [Latin, Sumerian, Old Norse]
    summary: You speak and read a tongue no longer in everyday use, fluently from level 4.
    effect: >-
      It is never rolled and adds nothing to research. For an Illiterate character the GM decides whether it covers
      writing.
    time: Varies

  - name: Anthropology
    kind: skill
    category: Information
    tags: science
    cost: easy
    rating: library-use
    bonuses: {to: yes-no-questions, add: level}
    uses: {count: level, per: period, name: Yes/no questions}
    summary: Get yes/no answers from the GM on peoples and cultures, and research the subject.
    effect: A question that the GM cannot answer is not spent. Research is unlimited.
    challenge: Library Use + level against the subject's complexity
    time: Varies

  - name: Archaeology
    kind: skill
    category: Information
    tags: science
    cost: easy
    rating: library-use
    bonuses: {to: yes-no-questions, add: level}
    uses: {count: level, per: period, name: Yes/no questions}
    summary: Get yes/no answers from the GM on ruins and relics, and research the subject.
    effect: A question that the GM cannot answer is not spent. Research is unlimited.
    challenge: Library Use + level against the subject's complexity
    time: Varies

  - name: Area of Knowledge
    kind: skill
    category: Information
    tags: science
    cost: varies
    rating: [iq, library-use]
    subject: Field
    examples: [Microbiology, Geology, Heraldry]
    bonuses: {to: yes-no-questions, add: level}
    uses: {count: level, per: period, name: Yes/no questions}
    summary: Get yes/no answers from the GM on one field of your choice, and research the subject.
    effect: >-
      Add it to IQ to recognise something from the field, and to Library Use for research. A question that the GM cannot
      answer is not spent.
    challenge: IQ or Library Use + level against the subject's complexity
    time: Varies

  - name: Artisan/Craftsman
    kind: skill
    category: Item Manipulation
    cost: varies
    rating: dex
    subject: Craft
    examples: [Carpentry, Painting, Sculpture]
    rules:
      - {needs: {none: [paws-crippled]}, severity: warning, code: unusable,
         message: Paws/Crippled cannot hold what Artisan/Craftsman needs.}
    uses: {count: level, per: session, name: Pieces made}
    summary: You make things in an art or craft that no other ability covers.
    effect: Describe the piece to a GM, who sets its complexity and how long it takes.
    challenge: DEX + level against the piece's complexity
    time: As the GM decides

  - name: Assassin
    kind: skill
    category: Martial
    cost: very-hard
    rating: iq
    uses: {count: 1, per: period}
    summary: You may strike once without calling combat.
    effect: >-
      Tell a GM your plan and take your position. The GM rolls and tells the room what it saw, while you may slip away.
      If you fail, or want a second blow, you must call combat.
    challenge: IQ + level against the target's IQ + Alertness
    time: Instant

  - name: Autopsy
    kind: skill
    category: Information
    cost: easy
    uses: {count: level, per: body, name: Yes/no questions}
    summary: Examine a corpse to get true yes/no answers about the killing.
    effect: >-
      You need privacy. A proper medical facility gives 2 more questions. One that the victim or GM cannot answer is
      still spent.
    time: 15 minutes

  - name: Biology
    kind: skill
    category: Information
    tags: science
    cost: easy
    rating: library-use
    bonuses: {to: yes-no-questions, add: level}
    uses: {count: level, per: period, name: Yes/no questions}
    summary: Get yes/no answers from the GM on living things, and research the subject.
    effect: A question that the GM cannot answer is not spent. Research is unlimited.
    challenge: Library Use + level against the subject's complexity
    time: Varies

  - name: Botany
    kind: skill
    category: Information
    tags: science
    cost: easy
    rating: library-use
    bonuses: {to: yes-no-questions, add: level}
    uses: {count: level, per: period, name: Yes/no questions}
    summary: Get yes/no answers from the GM on plants, and research the subject.
    effect: A question that the GM cannot answer is not spent. Research is unlimited.
    challenge: Library Use + level against the subject's complexity
    time: Varies

  - name: Business
    kind: skill
    category: Information
    cost: easy
    rating: library-use
    bonuses: {to: yes-no-questions, add: level}
    uses: {count: level, per: period, name: Yes/no questions}
    summary: Get yes/no answers from the GM on trade and finance, and research the subject.
    effect: A question that the GM cannot answer is not spent. Research is unlimited.
    challenge: Library Use + level against the subject's complexity
    time: Varies

  - name: Chemistry
    kind: skill
    category: Information
    tags: science
    cost: easy
    rating: library-use
    bonuses: {to: yes-no-questions, add: level}
    uses: {count: level, per: period, name: Yes/no questions}
    summary: Get yes/no answers from the GM on chemistry, and research the subject.
    effect: Research takes the right chemicals and apparatus. A question that the GM cannot answer is not spent.
    challenge: Library Use + level against the subject's complexity
    time: Varies

  - name: Close Weapons
    kind: skill
    category: Martial
    cost: easy
    rating: str
    unskilled: true
    summary: Fight with knives, clubs and other hand weapons.
    effect: Fencing swords are not covered. Striking from behind is +2. Anyone can try it on STR alone.
    challenge: STR + level against the target's Dodge
    time: 1 round
    rulings: Where the book says Close Combat, it means this.

  - name: Computer Science
    kind: skill
    category: Item Manipulation
    tags: science
    cost: hard
    rating: iq
    rules:
      - {needs: {none: [illiterate]}, severity: warning, code: unusable,
         message: An Illiterate character cannot do the reading that Computer Science needs.}
    bonuses: {to: yes-no-questions, add: 1}
    uses: {count: 1, per: period, name: Yes/no questions}
    summary: Break into computers and bend programs to your ends.
    effect: >-
      Each new try after a failure is harder by 1. At any level you get one yes/no question on computing each period,
      which is not spent if the GM cannot answer.
    challenge: IQ + level against the program's complexity
    time: Varies
    rulings: Where the book says Computer Programming, it means this.

  - name: Conceal in Virtual Location
    kind: skill
    category: Item Manipulation
    cost: easy
    rating: iq
    facts: {Items hidden: "{level}"}
    summary: Hide one item a level in a place that exists only in the story.
    effect: >-
      Mark the items and hand them to a GM beforehand. Looters never learn of them, unless one wins with Search Virtual
      Location and so finds them all.
    challenge: Your IQ + level is the searcher's target number
    time: Instant
    rulings: One entry has a search oppose this Skill and the other has it oppose IQ. The target number is their sum.

  - name: Cryptography
    kind: skill
    category: Information
    cost: hard
    rules:
      - {needs: {none: [illiterate]}, severity: warning, code: unusable,
         message: An Illiterate character cannot do the reading that Cryptography needs.}
    uses: {count: level, per: document, name: Yes/no questions}
    summary: Study a coded text to get yes/no answers about its cipher.
    effect: Nothing is rolled. A question that the GM cannot answer is still spent. You can also put messages into code.
    time: 5 minutes

  - name: Current Events
    kind: skill
    category: Information
    cost: easy
    rating: library-use
    uses: {count: level, per: period, name: Open questions}
    summary: Ask the GM what an item of news means for the game, and research the press.
    effect: The news may be real or invented. Your questions can take any form, and so do not count toward Absentminded.
    challenge: Library Use + level against the subject's complexity
    time: Varies

  - name: Defuse Bomb
    kind: skill
    category: Item Manipulation
    cost: easy
    rating: iq
    rules:
      - {needs: {none: [paws-crippled]}, severity: warning, code: unusable,
         message: Paws/Crippled cannot hold what Defuse Bomb needs.}
    summary: Make a bomb safe.
    effect: >-
      After a failure, roll again at once against the same number. Fail twice and it explodes. Otherwise it stays live
      and is harder by 2.
    challenge: IQ + level against the bomb's complexity
    time: Varies

  - name: Demolitions
    kind: skill
    category: Item Manipulation
    cost: hard
    rating: iq
    rules:
      - {needs: {none: [paws-crippled]}, severity: warning, code: unusable,
         message: Paws/Crippled cannot hold what Demolitions needs.}
    summary: Build bombs.
    effect: >-
      After a failure, roll again at once against the same number. Fail twice and it explodes. Otherwise you are unhurt
      and must begin afresh.
    challenge: IQ + level against the bomb's complexity
    time: Varies

  - name: Detect
    kind: skill
    category: Information
    cost: easy
    rating: iq
    subject: What you notice
    examples: [Nationality, Police officers, Forgeries]
    uses: {count: level, per: period}
    summary: Tell whether a person or object has one particular trait.
    effect: If you win, the target must say whether it applies. Win or lose, each target can be tried once a period.
    challenge: IQ + level against the target's IQ
    time: Instant

  - name: Detect Information
    kind: skill
    category: Information
    cost: hard
    rating: iq
    uses: {count: level, per: person each session, name: Questions}
    summary: Learn facts about people from small talk, without their noticing.
    effect: >-
      Each success earns a true yes, no or don't know to a question from the GM's list. The usual list covers a country
      visited this year, a local place visited this week, the nationality of those who raised them, their job, a Skill
      at 2 or more, a Skill at 4 or more, being over some age, a past illness or injury, and military service. A failure
      spends a question too.
    challenge: IQ + level against the target's IQ + Inscrutable
    time: Instant, after each 5 minutes of talk

  - name: Disguise
    kind: skill
    category: Information
    tags: defend
    cost: hard
    rating: iq
    summary: Pass as an unnamed member of some group, such as a priest or a constable.
    effect: >-
      It cannot make you a particular person, and does not protect an impersonation or an Alternate Identity. Anyone who
      walks in while you change finds you out. Give your defence as a total, without naming the Skill.
    challenge: Your IQ + level resists See Through Disguise
    time: 5 minutes in private, to put on or take off

  - name: Dodge
    kind: skill
    category: Martial
    tags: defend
    cost: easy
    rating: dex
    unskilled: true
    summary: Avoid blows and missiles.
    effect: Use it wherever DEX would save you from damage. Anyone can try it on DEX alone.
    challenge: Your DEX + level is the attacker's target number
    time: 1 round
    rulings: The rating on the sheet already includes Tiny or Large.

  - name: Electronics
    kind: skill
    category: Item Manipulation
    tags: science
    cost: hard
    rating: iq
    rules:
      - {needs: {none: [paws-crippled]}, severity: warning, code: unusable,
         message: Paws/Crippled cannot hold what Electronics needs.}
    uses: {count: level, per: period, name: Items built}
    facts: {Rating to build: "{rating.electronics - 3}"}
    summary: Mend electrical devices, or build new ones at −3.
    effect: Repairs are unlimited. The GM may call for parts or tools.
    challenge: IQ + level against the item's complexity
    time: Varies
    rulings: Where the book's equipment speaks of Create and Repair, it means this and Mechanics.

  - name: Escape Artist
    kind: skill
    category: Item Manipulation
    cost: easy
    rating: dex
    summary: Slip out of ropes, handcuffs and other bonds.
    effect: It does not open a cell door. Each new try after a failure is harder by 1.
    challenge: DEX + level against the restraint's complexity
    time: Varies

  - name: Fast Talk
    kind: skill
    category: Influence
    cost: hard
    rating: iq
    summary: Make someone believe a tall story for a few minutes.
    effect: >-
      The story cannot be absurd or against their beliefs. They roll a die in secret for the minutes that it holds, and
      then know that they were fooled. Every attempt, won or lost, gives them +1 against your later ones that period.
    challenge: IQ + level against the target's WILL + Stoic
    time: 1 minute

  - name: Fencing
    kind: skill
    category: Martial
    cost: easy
    rating: dex
    rules:
      - {needs: {none: [paws-crippled]}, severity: warning, code: unusable,
         message: Paws/Crippled cannot hold what Fencing needs.}
    summary: Fight with a rapier, foil or similar sword.
    effect: Striking from behind is +2.
    challenge: DEX + level against the target's Dodge
    time: 1 round

  - name: Fine Arts
    kind: skill
    category: Information
    cost: easy
    rating: library-use
    bonuses: {to: yes-no-questions, add: level}
    uses: {count: level, per: period, name: Yes/no questions}
    summary: Get yes/no answers from the GM on art, music and theatre, and research the subject.
    effect: A question that the GM cannot answer is not spent. Research is unlimited.
    challenge: Library Use + level against the subject's complexity
    time: Varies

  - name: First Aid
    kind: skill
    category: Medical
    cost: easy
    rating: iq
    uses: {count: 1, per: patient each combat}
    facts: {Yellow Stars healed: "{level}"}
    summary: Heal one Yellow Star a level and stop a patient bleeding to death.
    effect: >-
      It works once for each fight or accident, and never on the dead. After a failure anyone may try again 5 minutes
      later. Even a failed attempt holds off bleeding, so long as you stay and tend the patient until they are stable.
    challenge: IQ + level against the patient's total stars
    time: 5 minutes

  - name: Forensics
    kind: skill
    category: Information
    cost: easy
    uses: {count: level, per: crime scene, name: Yes/no questions}
    summary: Read a crime scene to get true yes/no answers from the GM or the victim.
    effect: >-
      You also get whatever general report the GM gives to all investigators. A question that cannot be answered is
      still spent.
    time: Instant

  - name: Gamble/Gaming
    kind: skill
    category: Miscellaneous
    tags: defend
    cost: very-easy
    rating: iq
    subject: Game or sport
    examples: [Poker, Chess, Billiards]
    summary: You are good at one game or sport, and at spotting those who cheat at it.
    effect: It adds to your IQ both in play and in defence. Give your defence as a total, without naming the Skill.
    challenge: IQ + level against the opponent's IQ + Gamble/Gaming
    time: Varies

  - name: Haggle
    kind: skill
    category: Influence
    cost: easy
    rating: iq
    bonuses: {to: defence-haggle, add: level}
    uses: {count: level, per: period}
    summary: Move an agreed price 20% in your favour.
    effect: >-
      If you lose, the other side may move it 10% in theirs. The deal stands unless the buyer cannot pay, and both know
      afterwards who did better. A sale has one challenge, and defending spends no use.
    challenge: IQ + level against the target's IQ + Haggle + Stoic
    time: Instant

  - name: History
    kind: skill
    category: Information
    cost: easy
    rating: library-use
    uses: {count: level, per: period, name: Open questions}
    summary: Ask the GM what something from the past means for the game, and research history.
    effect: >-
      The history may be real or invented. Your questions can take any form, and so do not count toward Absentminded.
    challenge: Library Use + level against the subject's complexity
    time: Varies

  - name: Hold Out
    kind: skill
    category: Item Manipulation
    tags: defend
    cost: easy
    rating: iq
    bonuses: {to: defence-pat-down, add: level}
    facts: {Items hidden: "1"}
    summary: Keep one small item safe from looters and pickpockets.
    effect: >-
      It can be no bigger than a pistol, and must have been out of use for 5 minutes. Only a successful Pat Down finds
      it. Give your defence as a total, without naming the Skill.
    challenge: Your IQ + level resists Pat Down
    time: Instant

  - name: Hypnotize
    kind: skill
    category: Influence
    cost: hard
    rating: [iq, will]
    summary: Put someone in a trance to restore a memory, calm an urge or get a true answer.
    effect: >-
      Roll separately for each aim: bringing back a lost memory, lifting a Compulsion or Aversion until the period ends,
      or one honest answer. An unwilling subject puts you at −3.
    challenge: IQ + level against the target's WILL + Stoic; for an answer, WILL + level against that number + 3
    time: 10 minutes
    rulings: The −3 for an unwilling subject applies, although the book's sample challenge leaves it out.

  - name: Impersonate
    kind: skill
    category: Miscellaneous
    tags: defend
    cost: hard
    rating: iq
    subject: Who
    examples: [The Queen, The ship's captain]
    at_most: disguise
    uses: {count: level, per: session, name: Hours}
    facts: {Against See Through Disguise: "{iq + min(6, level + inscrutable)}"}
    summary: Pass as one particular character or famous person.
    effect: >-
      While you do, it takes the place of Disguise in your defence; the two never add. Anyone who walks in while you
      change finds you out. Give your defence as a total, without naming the Skill.
    challenge: Your IQ + level resists See Through Disguise
    time: 5 minutes in private, to put on or take off

  - name: Interrogate
    kind: skill
    category: Influence
    cost: hard
    rating: iq
    summary: Coax or trick a true answer out of a prisoner.
    effect: >-
      They must be alone with you and bound or locked up. Roll for each question, which may take any form. A failed one
      cannot be put again.
    challenge: IQ + level against the target's WILL + Stoic
    time: Instant

  - name: Intimidate
    kind: skill
    category: Influence
    cost: hard
    rating: [str, iq]
    uses: {count: 1, per: target each period}
    summary: Frighten someone into taking a Blue Star for 15 minutes.
    effect: You choose whether to threaten with muscle or with wits.
    challenge: STR or IQ + level against the target's WILL + Stoic + Fearless
    time: Instant

  - name: Language
    kind: skill
    category: Information
    tags: language
    cost: very-easy
    subject: Language
    examples: [French, Urdu, Mandarin]
    rules:
      - {needs: {none: [illiterate]}, severity: warning, code: unusable,
         message: An Illiterate character can speak this language but cannot read or write it.}
    summary: You know a living foreign tongue, spoken and written, and are fluent from level 4.
    effect: "It is never rolled and adds nothing to research. Your own language is free: see Native Language."
    time: Varies

  - name: Law
    kind: skill
    category: Information
    cost: easy
    rating: library-use
    bonuses: {to: yes-no-questions, add: level}
    uses: {count: level, per: period, name: Yes/no questions}
    summary: Get yes/no answers from the GM on laws and courts, and research the subject.
    effect: A question that the GM cannot answer is not spent. Research is unlimited.
    challenge: Library Use + level against the subject's complexity
    time: Varies

  - name: Library Use
    kind: skill
    category: Information
    cost: easy
    rating: iq
    unskilled: true
    summary: Find things out from books, archives, computers and other records.
    effect: Skills that bear on the subject add their levels, to a total of +6 at most. Anyone can try it on IQ alone.
    challenge: IQ + level against the information's complexity
    time: Varies
    rulings: >-
      Each research Skill is rated on the sheet as Library Use plus that one Skill. Add any others that apply in play.

  - name: Lie
    kind: skill
    category: Information
    tags: defend
    cost: easy
    rating: iq
    bonuses: {to: defence-truth-sense, add: level}
    summary: Your falsehoods are harder to catch with Truth Sense.
    effect: Give your defence as a total, without naming the Skill.
    challenge: Your IQ + level resists Truth Sense
    time: Instant

  - name: Logic/Deduction
    kind: skill
    category: Information
    cost: very-hard
    bonuses: {to: yes-no-questions, add: level}
    uses: {count: level, per: period, name: Yes/no questions}
    summary: Put yes/no questions to the GM about anything at all.
    effect: A question that the GM cannot answer is not spent. Ask beforehand whether your game limits it.
    time: Instant

  - name: Martial Arts Attack
    kind: skill
    category: Martial
    cost: hard
    rating: str
    facts: {Effects to choose from: "the first {min(level, 5)} of 5"}
    summary: Strike unarmed with a choice of effects that grows with your level.
    effect: >-
      On a hit, choose one that your level has opened: 1, deal 2 Yellow Stars; 2, shift the target 2 steps any way; 3,
      deal 1 Yellow and 1 Red; 4, deal 3 Yellow; 5, gain a step that round. It replaces Unarmed Combat and never adds to
      it, works with Power Hitter, and cannot be used with a weapon.
    challenge: STR + level against the target's Dodge
    time: 1 round

  - name: Martial Arts Defend
    kind: skill
    category: Martial
    tags: defend
    cost: hard
    rating: dex
    bonuses: {to: defence-close-attacks, add: "max(rating.dodge, rating.martial_arts_defend)"}
    summary: Turn a close attack aside and answer it, in place of Dodge.
    effect: >-
      Both hands must be empty, and it never adds to Dodge. When an unarmed, martial arts or close weapon attack misses,
      choose one: deal 1 Yellow Star, shift the attacker as far as 2 steps, step once yourself, or from level 3 grapple
      them if the game has grappling.
    challenge: Your DEX + level is the attacker's target number
    time: Instant

  - name: Mathematics
    kind: skill
    category: Information
    tags: science
    cost: easy
    rating: library-use
    bonuses: {to: yes-no-questions, add: level}
    uses: {count: level, per: period, name: Yes/no questions}
    summary: Get yes/no answers from the GM on mathematics, and research the subject.
    effect: A question that the GM cannot answer is not spent. Research is unlimited.
    challenge: Library Use + level against the subject's complexity
    time: Varies

  - name: Mechanics
    kind: skill
    category: Item Manipulation
    tags: science
    cost: hard
    rating: iq
    rules:
      - {needs: {none: [paws-crippled]}, severity: warning, code: unusable,
         message: Paws/Crippled cannot hold what Mechanics needs.}
    uses: {count: level, per: period, name: Items built}
    facts: {Rating to build: "{rating.mechanics - 3}"}
    summary: Mend machines, or build new ones at −3.
    effect: Repairs are unlimited. The GM may call for parts or tools.
    challenge: IQ + level against the item's complexity
    time: Varies
    rulings: Where the book's equipment speaks of Create and Repair, it means this and Electronics.

  - name: Native Language
    kind: skill
    category: Information
    tags: language
    cost: very-easy
    subject: Language
    examples: [English, Polish, Yoruba]
    subject_optional: true
    single: true
    summary: The tongue that you grew up with, which everyone has free at level 4.
    effect: Level 4 is fluent. It is never rolled and adds nothing to research.
    time: Varies
    rulings: >-
      The book gives these levels under Language. You can buy levels 5 and 6 on top of the free 4.

  - name: Navigation/Cartography
    kind: skill
    category: Information
    cost: easy
    rating: library-use
    bonuses: {to: yes-no-questions, add: level}
    uses: {count: level, per: period, name: Yes/no questions}
    summary: Get yes/no answers from the GM on maps and finding the way, and research the subject.
    effect: A question that the GM cannot answer is not spent. Research is unlimited.
    challenge: Library Use + level against the map's complexity
    time: Varies

  - name: Operate
    kind: skill
    category: Item Manipulation
    cost: varies
    rating: [iq, dex]
    subject: Machinery
    examples: [Cars, Aircraft, Steam engines]
    summary: Drive or run one kind of machine.
    effect: >-
      The way that it is controlled decides between IQ and DEX. You gain nothing toward mending it or knowing about it.
    challenge: IQ or DEX + level against the machine's complexity
    time: Varies

  - name: Orate
    kind: skill
    category: Influence
    cost: hard
    rating: iq
    uses: {count: 1, per: period}
    summary: Win a crowd over to your proposal until the period ends.
    effect: >-
      They must be listening freely. Roll once, and each listener resists separately. Those who lose think well of the
      idea but still choose their own actions. It cannot be absurd, suicidal or against their beliefs.
    challenge: IQ + level against each listener's WILL + Stoic
    time: 15 minutes

  - name: Parabiology
    kind: skill
    category: Information
    tags: science
    cost: hard
    rating: library-use
    bonuses: {to: yes-no-questions, add: level}
    uses: {count: level, per: period, name: Yes/no questions}
    summary: Get yes/no answers from the GM on supernatural creatures, and research the subject.
    effect: It covers work in the laboratory as well as in the library.
    challenge: Library Use + level against the subject's complexity
    time: Varies

  - name: Pat Down
    kind: skill
    category: Item Manipulation
    cost: easy
    rating: iq
    uses: {count: 1, per: target each period}
    summary: Frisk a willing or restrained person to learn what they carry.
    effect: A success also finds an item hidden with Hold Out.
    challenge: IQ + level against the target's IQ + Hold Out
    time: 5 minutes

  - name: Performer
    kind: skill
    category: Miscellaneous
    cost: varies
    rating: iq
    subject: Art
    examples: [Singing, Dancing, Acting]
    summary: You perform well in an art that no other ability covers.
    effect: Describe the performance to a GM. It gives no help with Disguise, Impersonate or Orate.
    challenge: IQ + level against a number that the GM sets
    time: As the GM decides

  - name: Persuade
    kind: skill
    category: Influence
    cost: hard
    rating: iq
    uses: {count: 1, per: target each period}
    summary: Win one person over to your proposal until the period ends.
    effect: >-
      They think well of the idea but still choose their own actions. It cannot be absurd, suicidal or against their
      beliefs.
    challenge: IQ + level against the target's WILL + Stoic
    time: 5 minutes

  - name: Pharmacy
    kind: skill
    category: Medical
    tags: science
    cost: hard
    rating: iq
    bonuses: {to: yes-no-questions, add: level}
    uses:
      - {count: level, per: period, name: Yes/no questions}
      - {count: level, per: period, name: Drugs made}
    summary: Identify drugs, make them, and put yes/no questions about them to the GM.
    effect: Making one takes ingredients and apparatus. A question that the GM cannot answer is not spent.
    challenge: IQ + level against the drug's complexity
    time: Varies

  - name: Physician
    kind: skill
    category: Medical
    cost: easy
    rating: iq
    facts: {Old Red Stars healed: "{level}"}
    summary: Diagnose illness and poison, give basic care, and heal older wounds.
    effect: >-
      You can remove one Red Star a level from those taken in earlier periods. A patient gets one such attempt each
      period. Any other failure may be tried again after 30 minutes.
    challenge: IQ + level against the ailment's complexity; to heal, against the patient's Red Stars
    time: 5 minutes
    rulings: The book rolls healing against Green Stars, which only infection gives. Red Stars are meant.

  - name: Physics
    kind: skill
    category: Information
    tags: science
    cost: easy
    rating: library-use
    bonuses: {to: yes-no-questions, add: level}
    uses: {count: level, per: period, name: Yes/no questions}
    summary: Get yes/no answers from the GM on physics, and research the subject.
    effect: Some research takes apparatus. A question that the GM cannot answer is not spent.
    challenge: Library Use + level against the subject's complexity
    time: Varies

  - name: Pick Lock
    kind: skill
    category: Item Manipulation
    cost: hard
    rating: dex
    rules:
      - {needs: {none: [paws-crippled]}, severity: warning, code: unusable,
         message: Paws/Crippled cannot hold what Pick Lock needs.}
    summary: Open door locks, padlocks, combination locks and handcuffs.
    effect: You are at −2 without lockpicks. Each failure makes that lock harder by 1.
    challenge: DEX + level against the lock's complexity
    time: 5 minutes

  - name: Pick Pocket
    kind: skill
    category: Item Manipulation
    cost: easy
    rating: dex
    summary: Brush against someone and lift a random item that they are not holding.
    effect: >-
      Challenge them yourself or through a GM. They miss the item only when they want it. If you fail, they feel the
      attempt but not who made it. Going for one item whose place you know is −2, and planting one is −1.
    challenge: DEX + level against the target's IQ + Alertness
    time: Instant

  - name: Psychoanalysis
    kind: skill
    category: Influence
    cost: easy
    rating: iq
    uses: {count: 1, per: patient each session}
    summary: Free someone from an Aversion, Compulsion or delusion until the period ends.
    effect: The patient always resists, and cannot be yourself. A failure also spends the attempt.
    challenge: IQ + level against the patient's WILL + Stoic + the handicap's level
    time: 10 minutes

  - name: Quick Draw
    kind: skill
    category: Martial
    cost: 2
    rules:
      - {needs: {none: [paws-crippled]}, severity: warning, code: unusable,
         message: Paws/Crippled cannot hold what Quick Draw needs.}
    summary: Ready a weapon and attack with it in a single round.
    time: Instant
    rulings: It is a Skill, although the combat maneuvers chapter lists it among Aptitudes.

  - name: Ranged Weapons
    kind: skill
    category: Martial
    cost: easy
    rating: dex
    unskilled: true
    summary: Shoot guns, bows and the like.
    effect: >-
      Thrown weapons are not covered. Shooting from behind is +2, and a target half or more in cover is −2. Anyone can
      try it on DEX alone.
    challenge: DEX + level against the target's Dodge
    time: 1 round
    rulings: >-
      The book's blank sheet omits it from the Skills that anyone can try. The rules include it, and so does this sheet.

  - name: Repair
    kind: skill
    category: Item Manipulation
    cost: varies
    rating: iq
    subject: What you repair
    examples: [Clocks, Engines, Firearms]
    base: {entries: [area-of-knowledge, mechanics, electronics], label: Base Skill}
    rules:
      - {needs: {none: [paws-crippled]}, severity: warning, code: unusable,
         message: Paws/Crippled cannot hold what Repair needs.}
    summary: Mend one kind of item.
    effect: >-
      It rests on whichever of Mechanics, Electronics or an Area of Knowledge suits the item, and cannot pass that
      Skill's level. The GM may call for tools. After a failure you are at −2 on that item.
    challenge: IQ + level against the item's complexity
    time: Varies

  - name: Search Virtual Location
    kind: skill
    category: Item Manipulation
    cost: easy
    rating: iq
    uses: {count: 1, per: location each period}
    summary: Learn what lies in a place that exists only in the story, hidden items included.
    effect: When you loot the place, you choose the order in which things come to hand.
    challenge: IQ + level against the hider's IQ + Conceal in Virtual Location
    time: 3 minutes an item
    rulings: >-
      This entry has the search oppose IQ, and Conceal in Virtual Location has it oppose that Skill. The target number
      is their sum.

  - name: Seduce
    kind: skill
    category: Influence
    cost: easy
    rating: iq
    uses: {count: 1, per: target each period}
    summary: Charm someone in private out of an item, money, an answer or a favour.
    effect: >-
      The book limits it to the opposite sex. Choose one prize: any one item, half the cash that they carry, a true
      yes/no answer, or a task that both players agreed on first. They cannot seek revenge for it.
    challenge: IQ + level against the target's WILL + Stoic + Faithful
    time: 15 minutes

  - name: See Through Disguise
    kind: skill
    category: Information
    cost: very-hard
    rating: iq
    uses: {count: 1, per: target each period}
    summary: Find out whether someone is a person you know in disguise.
    effect: >-
      You must have seen their real face or a good likeness. If you win, the player or GM answers honestly, and the
      character is none the wiser. It does not pierce an Alternate Identity.
    challenge: IQ + level against the target's IQ + Inscrutable + whichever of Disguise and Impersonate is in use
    time: Instant

  - name: Speed Reader
    kind: skill
    category: Information
    cost: hard
    rules:
      - {needs: {none: [illiterate]}, severity: warning, code: unusable,
         message: An Illiterate character cannot do the reading that Speed Reader needs.}
    facts: {Research time: "{table(level, 100, 75, 66, 50, 33, 25, 25)}%"}
    summary: Your research takes less time.
    effect: From level 1 to 5 it takes 75, 66, 50, 33 or 25% as long. Level 6 is no faster than 5.
    time: Varies
    rulings: The second row of the book's chart is misprinted. It is level 2.

  - name: Sprinting
    kind: skill
    category: Martial
    cost: hard
    uses: {count: level, per: combat}
    summary: Add a step to your movement in a round of combat.
    effect: That makes two steps with an attack or evasion and three with a move. A round allows one use.
    time: Instant
    rulings: It is a Skill, although the magic chapter calls it an Aptitude.

  - name: Surgery
    kind: skill
    category: Medical
    cost: hard
    rating: iq
    rules:
      - {needs: {none: [paws-crippled]}, severity: warning, code: unusable,
         message: Paws/Crippled cannot hold what Surgery needs.}
    facts: {Red or Yellow Stars healed: "{level}"}
    summary: Operate to heal one Red or Yellow Star a level.
    effect: >-
      It can follow First Aid or stand in for it. Once healed, a patient needs a fresh Red Star before another
      operation. After a failure anyone may try again 30 minutes later. Makeshift instruments bring a penalty that the
      GM sets.
    challenge: IQ + level against the patient's total stars
    time: 10 minutes

  - name: Tactics
    kind: skill
    category: Martial
    cost: easy
    uses: {count: level, per: combat}
    summary: Spend your action sizing up a fight, and hear what its moderator can tell you.
    effect: A higher level earns better information. You may pass it on from the next round.
    time: 1 round

  - name: Third Degree
    kind: skill
    category: Information
    cost: hard
    rating: str
    summary: Beat a true answer out of a prisoner.
    effect: >-
      They must be alone with you and bound or locked up, outside combat. Roll for each question; a failed one cannot be
      put again. Every attempt deals a Blue or Yellow Star, as you choose, which fades 10 minutes after you finish.
    challenge: STR + level against the target's WILL + Stoic
    time: Instant
    rulings: Stoic resists it, as its entry says. It is an Information Skill, so Charisma does not help.

  - name: Thrown Weapons
    kind: skill
    category: Martial
    cost: easy
    rating: str
    unskilled: true
    rules:
      - {needs: {none: [paws-crippled]}, severity: warning, code: unusable,
         message: Paws/Crippled cannot hold what Thrown Weapons needs.}
    summary: Throw knives, axes, rocks and grenades.
    effect: >-
      Throwing from behind is +2, and a target in cover is −2. A makeshift missile deals 1 Yellow Star. Anyone can try
      it on STR alone.
    challenge: STR + level against the target's Dodge
    time: 1 round
    rulings: It uses STR, as its entry says twice. The book's blank sheet and a few later passages give DEX.

  - name: Truth Sense
    kind: skill
    category: Information
    cost: very-hard
    rating: iq
    uses: {count: level, per: period}
    summary: Tell whether the answer to your question was a lie.
    effect: A failure tells you nothing. Each person can be tested once a session.
    challenge: IQ + level against the target's IQ + Inscrutable + Lie
    time: Instant

  - name: Unarmed Combat
    kind: skill
    category: Martial
    cost: easy
    rating: str
    unskilled: true
    summary: Fight bare-handed, dealing 1 Yellow Star a hit.
    effect: The target must be within reach. Striking from behind is +2. Anyone can try it on STR alone.
    challenge: STR + level against the target's Dodge
    time: 1 round

  - name: Zoology
    kind: skill
    category: Information
    tags: science
    cost: easy
    rating: library-use
    bonuses: {to: yes-no-questions, add: level}
    uses: {count: level, per: period, name: Yes/no questions}
    summary: Get yes/no answers from the GM on animals, and research the subject.
    effect: Some research takes specimens and apparatus. A question that the GM cannot answer is not spent.
    challenge: Library Use + level against the subject's complexity
    time: Varies

  # Aptitudes

  - name: Acute Taste
    kind: aptitude
    category: Information
    cost: easy
    rating: iq
    summary: Notice a drug or poison in food or drink before you swallow it.
    effect: >-
      Roll when you are told that something you ate or drank has affected you. If you win, you never took it. Naming the
      substance takes a suitable Area of Knowledge.
    challenge: IQ + level against how hard the substance is to notice
    time: Instant

  - name: Alertness
    kind: aptitude
    category: Miscellaneous
    tags: defend
    cost: easy
    rating: iq
    bonuses: {to: defence-pick-pocket, add: level}
    facts: {Attackers from behind get: "+{0 if iq + level >= 4 else 2}"}
    summary: You are harder to catch unawares with Pick Pocket, Assassin and the like.
    effect: >-
      If you win, you know who tried and may stop them. While IQ + Alertness, less your stars, is 4 or more, nobody
      gains the +2 for striking from behind. It is no general test of noticing things.
    challenge: Your IQ + level resists physical abilities used on you in secret
    time: Instant

  - name: Charisma
    kind: aptitude
    category: Influence
    cost: very-hard
    bonuses: {ratings: {kinds: skill, categories: Influence}, add: level}
    summary: Add its level to every Influence Skill that you use on others.
    effect: >-
      It never helps you to resist. The ratings on your sheet already include it, and all bonuses together stop at +6.
    time: Instant
    rulings:
      - It helps Skills only, as its entry says, although the book elsewhere speaks of all Influence abilities.
      - It is an Aptitude, although the book's index calls it a Skill.

  - name: Claws/Fangs
    kind: aptitude
    category: Martial
    cost: options
    options:
      - {name: Form, choices: [{name: Fixed, cost: 3}, {name: Retractable, cost: 5}]}
    review: It is meant for monsters and animals, not ordinary humans.
    facts: {Unarmed damage: 1 Red or Yellow Star}
    summary: Your unarmed hits can deal Red Stars.
    effect: You may deal Yellow whenever you prefer. Retractable ones cannot be seen until you bare them.
    time: Instant
    rulings: It is an Aptitude, although the book's index calls it a Skill.

  - name: Faithful
    kind: aptitude
    category: Influence
    tags: defend
    cost: very-easy
    rating: will
    bonuses: {to: defence-seduce, add: level}
    summary: You are harder to seduce.
    effect: It adds to Stoic, up to +6 together. Give your defence as a total, without naming the Aptitude.
    challenge: Your WILL + level resists Seduce
    time: Instant

  - name: Fearless
    kind: aptitude
    category: Influence
    tags: defend
    cost: very-easy
    rating: will
    bonuses: {to: defence-intimidate, add: level}
    summary: You are harder to intimidate.
    effect: It adds to Stoic, up to +6 together. Give your defence as a total, without naming the Aptitude.
    challenge: Your WILL + level resists Intimidate
    time: Instant

  - name: Fierce
    kind: aptitude
    category: Martial
    cost: hard
    rating: str
    uses: {count: 1, per: combat}
    summary: Your first hit in a fight can also frighten its victim.
    effect: >-
      The hit must be unarmed or with a close weapon. If you then win this challenge, they carry a Blue Star until the
      fight is over.
    challenge: STR + level against the target's WILL
    time: Instant

  - name: Forceful Punch
    kind: aptitude
    category: Martial
    cost: hard
    uses: {count: level, per: combat}
    summary: An unarmed hit can also drive its victim two steps back.
    effect: They move along the line of the blow.
    time: Instant

  - name: Healthy
    kind: aptitude
    category: Medical
    cost: very-hard
    summary: You have one more Hit Point for each level.
    effect: It raises your knockout figure by one a level and your death figure by two.
    time: Instant
    rulings: Healthy is added before Hit Points are doubled for death.

  - name: Hold Your Alcohol
    kind: aptitude
    category: Miscellaneous
    cost: easy
    facts: {Stars from drink or drugs ignored: "{level}"}
    summary: One Blue Star a level from drink or drugs does you no harm.
    time: Instant

  - name: Impervious To Pain
    kind: aptitude
    category: Martial
    cost: hard
    bonuses: {to: stars-ignored, add: level}
    summary: One star a level does not lower your ratings.
    effect: Those stars still count toward knockout and death.
    time: Instant

  - name: Inscrutable
    kind: aptitude
    category: Information
    tags: defend
    cost: very-hard
    rating: iq
    bonuses: {to: [defence-detect-information, defence-truth-sense, defence-see-through-disguise], add: level}
    summary: You are hard to read, whether for facts, lies or a disguise.
    effect: >-
      It adds to other defences such as Lie, up to +6 together. Give your defence as a total, without naming the
      Aptitude.
    challenge: Your IQ + level resists Detect Information, See Through Disguise and Truth Sense
    time: Instant

  - name: Luck
    kind: aptitude
    category: Miscellaneous
    cost: hard
    uses: {count: level, per: period}
    summary: Tilt a challenge by 2, whether you make it or face it.
    effect: >-
      Say so before the roll, and spend one use a roll at most. Where there are several targets, it protects only you.
    time: Instant

  - name: Natural Armor
    kind: aptitude
    category: Martial
    cost: very-hard
    review: It is meant for monsters and animals, not ordinary humans.
    bonuses: {to: damage-absorbed, add: level}
    summary: Your hide stops one Red or Yellow Star a level in every round.
    effect: >-
      It applies to a round's whole damage, not to each blow, and takes no action. Outside combat it applies to each
      event.
    time: Instant

  - name: Night Vision
    kind: aptitude
    category: Information
    cost: options
    options:
      - {name: Range, choices: [{id: dim, name: Dim light, cost: 1}, {id: total, name: Total darkness, cost: 3}]}
    summary: You can see in the dark.
    effect: The cheaper kind needs a glimmer, such as the stars give. The dearer kind needs no light at all.
    time: Instant
    rulings: It is an Aptitude. The book's index gives its category in place of its kind.

  - name: Power Hitter
    kind: aptitude
    category: Martial
    cost: easy
    uses: {count: level, per: combat}
    summary: Add one star to a hit, unarmed or with a close weapon.
    effect: The star has the same colour as the rest of the blow.
    time: Instant
    rulings: It is an Aptitude, although the advice for GMs once calls it a Skill.

  - name: Quick Reflexes
    kind: aptitude
    category: Martial
    cost: very-easy
    bonuses: {to: [combat-order, first-strike], add: level}
    summary: "You may declare later in each round: combat order is one higher a level."
    effect: It also counts for you when several people call combat together.
    time: Instant

  - name: Skilled Drinker
    kind: aptitude
    category: Miscellaneous
    cost: hard
    subject: A name for it
    subject_optional: true
    base: {kinds: skill, label: Skill that drink improves}
    summary: One of your Skills gets better as you drink.
    effect: >-
      Each Blue Star from drink or drugs is +1 to that Skill where it would have been −1. The stars hinder all else as
      usual and can still knock you out. Its level cannot pass the Skill's.
    time: Instant

  - name: Social Drinking
    kind: aptitude
    category: Miscellaneous
    cost: hard
    facts: {Largest bonus: "+{level}"}
    summary: Drink makes you better at swaying others and at resisting them.
    effect: >-
      Each Blue Star from drink or drugs, up to your level, is +1 to your Influence Skills and Aptitudes where it would
      have been −1. The stars hinder all else as usual and can still knock you out. With Charisma the total bonus stops
      at +6.
    time: Instant
    rulings: It also raises, once, each defence that one of your Influence Skills or Aptitudes adds to.

  - name: Stoic
    kind: aptitude
    category: Influence
    tags: defend
    cost: very-hard
    rating: will
    bonuses:
      to: [defence-influence, defence-seduce, defence-intimidate, defence-third-degree, defence-haggle]
      add: level
    summary: You are harder to sway with any Influence Skill.
    effect: >-
      It adds to other defences such as Faithful, up to +6 together. Give your defence as a total, without naming the
      Aptitude.
    challenge: Your WILL + level resists Influence Skills and Third Degree; against Haggle it adds to IQ
    time: Instant
    rulings:
      - It also resists Third Degree, and psionics and spells of the Influence category, as their own rules say.
      - The book's line for its uses is misprinted. They are unlimited.

  - name: Tiny
    kind: aptitude
    category: Martial
    tags: defend
    cost: easy
    rules:
      - {needs: {test: level <= 1, text: level 1 at most for an ordinary human}, severity: warning, code: ruling,
         message: "Tiny above level 1 is meant for monsters and animals, not ordinary humans."}
    bonuses: {ratings: {entries: dodge}, add: level}
    facts: {Size and step: "÷{level + 1}"}
    summary: You are far smaller than others, and your Dodge is one higher a level.
    effect: Your size and your combat step are both divided by one more than the level.
    time: Instant
    rulings: >-
      Level 3 makes you a quarter of the usual size, mirroring Large. The book's example says an eighth, against its own
      rule.

  - name: Tough
    kind: aptitude
    category: Martial
    cost: hard
    uses: {count: level, per: period}
    summary: Shrug off one star from a blow or accident.
    effect: Say so as the damage lands. It takes no action, and a round allows one use.
    time: Instant

  - name: Venom
    kind: aptitude
    category: Martial
    cost: hard
    needs: claws-fangs
    review: It is meant for monsters and animals, not ordinary humans.
    facts: {Red Stars of venom: "{level}"}
    summary: Those you wound risk one Red Star of venom a level once the fight is over.
    effect: >-
      Mark these stars apart from others. One fades as each period begins, on top of natural healing. Surgery cannot
      remove them, but a Physician who beats 6 clears them all.
    challenge: Each victim rolls STR against 4 to escape it
    time: Instant
    rulings: >-
      It needs Claws/Fangs. For a creature that deals Red Stars by nature in some other way, the GM can waive that.

parts:
  - name: Identity
    through: alternate-identity
    count: alternate_identity
    points: owner
    holds: {kinds: resource}
    values: [money-percent]
    own_face: true
    summary: Another life, with Resources of its own that your pools pay for. The group meets it as a separate character.
