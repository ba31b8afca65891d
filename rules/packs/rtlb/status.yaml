name: Status
summary: A STAT for rank in a class-bound society, from outlaw at 0 to monarch at 10, with scandal as a weapon.
position: 90

rulings:
  - Status adds no points to either pool, because it costs none.
  - The book suggests that starting money might follow Status, but gives no figures. Wealth and Poverty work as usual.

curves:
  - {name: Free, kinds: stat, total: 0, assumed: true}

values:
  - {id: defence-scandal, name: Against Scandalize, group: defences, formula: status, capped: true,
     summary: The target number for dragging your name down.}

entries:
  - name: Status
    kind: stat
    cost: free
    assumed: true
    min: 0
    max: 10
    default: 0
    start: 5
    fixed: true
    review: It costs nothing, so the GM confirms that it suits the character.
    rules:
      - {needs: {test: level <= 8, text: to be 8 or lower}, code: level, stage: creation,
         message: Nobody starts above Status 8.}
      - {when: level >= 7, needs: {any: [fine-arts, history, library-use]},
         message: "A character of Status 7 or more needs Fine Arts, History or Library Use."}
      - {when: level >= 7, needs: {none: [illiterate]}, code: excludes,
         message: A character of Status 7 or more cannot be Illiterate.}
      - {when: level <= 3, needs: illiterate, severity: warning, code: ruling, stage: creation,
         message: "Anyone born to Status 3 or less is Illiterate, unless the GM allows otherwise."}
    summary: "Your rank in society: 0–3 is the lower class, 4–6 the middle and 7–10 the upper."
    effect: >-
      0, traitor; 1, wanted criminal; 2, beggar; 3, labourer; 4, struggling or suspect middle class; 5, teacher,
      shopkeeper or servant; 6, prosperous, and fit for Parliament; 7, knight or bishop; 8, peer; 9, royalty; 10, head
      of state. Rank opens offices and doors, and makes you a mark in poor streets.
    rulings:
      - >-
        The book gives no price. It is free, from 0 to 8 at creation, and the GM confirms it in review. A new character
        starts at 5, and a file that leaves it out has 0.
      - XP cannot raise it. A title won or a scandal suffered is a GM's adjustment.
      - >-
        From 7, being Illiterate or lacking all of Fine Arts, History and Library Use is an error. Being literate at 3
        or less is only a warning, since the GM may allow it and the character may have been born higher.

  - name: Scandalize
    kind: skill
    category: Miscellaneous
    cost: easy
    rating: status
    uses: {count: level, per: session}
    summary: Spread a scandal that costs its victim a level of Status.
    effect: The victim has an hour to hush it up before the challenge is rolled, and gets no XP for a level lost.
    challenge: Status + level against the target's Status + Propriety
    time: An hour, by the game's own procedure for scandals
    rulings: It is not an Influence Skill, so Charisma does not help it and Stoic does not resist it.

  - name: Propriety
    kind: aptitude
    category: Influence
    tags: defend
    cost: hard
    review: The GM grants it only where the character's history supports it.
    bonuses: {to: defence-scandal, add: level}
    summary: "Your good name is hard to stain: add its level against Scandalize."
    time: Whenever you face a scandal

traits:
  dark-secret:
    facts: {Status lost if it comes out: "{level}"}
    rulings: Once it is public, the GM removes it and lowers Status by its level, as an adjustment.
  disguise:
    facts: {Status you can pass for: "{max(0, status - level)} to {min(10, status + level)}"}
  intimidate:
    rating: [str, iq, status]
    effect: You choose whether to threaten with muscle, with wits or, against someone lower, with rank.
    challenge: STR, IQ or Status + level against the target's WILL + Stoic + Fearless
