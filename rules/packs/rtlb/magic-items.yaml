name: Magic items
summary: >-
  Seven spells that put abilities, spells and curses into objects. An object must suit its enchantment, though jewellery
  and wands take any. It cannot be recharged, nor run on its bearer's MANA.
position: 52
requires: magic

rulings:
  - >-
    The book's caps speak of one Enchant Item spell, and there are three. Enchantment Persistence is capped by the highest
    of them, and an item's level by the one being cast.
  - >-
    Persistence costs 2 XP an enchantment and Permanence 4, as the spells say. The book's sample items charge less.

entries:
  - name: "Enchant Item: Curse Item"
    kind: spell
    category: Item Manipulation
    cost: easy
    facts: {MANA: "The handicap's level, or its flat price", Highest level: "{level}"}
    summary: Make an item give a handicap to whoever bears it, until the period ends.
    effect: Choose the handicap and its level as you cast. The level cannot pass your own in this spell.
    time: A minute for each MANA
    rulings: Curses are the one exception to the rule that only things with levels can go into an item.

  - name: "Enchant Item: Basic Abilities"
    kind: spell
    category: Item Manipulation
    cost: easy
    facts: {MANA: Bonus × uses, Highest bonus: "{level}, for {level} MANA a use"}
    summary: Make an item lend one of your abilities for some challenges, until the period ends.
    effect: >-
      Any Skill, Aptitude, maneuver or supernatural ability of yours will do, if it has levels. The bonus cannot pass your
      level in it or in this spell. It adds to the bearer's rating, or serves as their level if they have none. A lost
      challenge still spends a use.
    time: A minute for each MANA

  - name: "Enchant Item: Spells"
    kind: spell
    category: Item Manipulation
    cost: hard
    facts: {MANA: The spell's level + its MANA × uses, Highest level: "{level}"}
    summary: Store castings of one of your spells in an item, until the period ends.
    effect: >-
      The stored spell must have levels, and cannot pass your level in it or in this spell. The bearer casts it at that
      level and pays no MANA.
    time: A minute for each MANA

  - name: Enchantment Persistence
    kind: spell
    category: Item Manipulation
    cost: hard
    needs:
      any:
        - {trait: enchant-item-basic-abilities, level: level}
        - {trait: enchant-item-curse-item, level: level}
        - {trait: enchant-item-spells, level: level}
    rating: iq
    facts: {Each enchantment: 5 MANA and 2 XP}
    summary: Make an item's enchantments outlast the period and stay until they are used up.
    effect: >-
      Unspent character points can stand in for the XP. Success closes the item to further enchantment. Failure wastes the
      MANA and wipes the item clean.
    challenge: IQ + level against 7, plus 1 for each enchantment
    time: 15 minutes
    rulings:
      - Its level is capped by the highest of the three Enchant Item spells.
      - The book's sample items charge 1 XP an enchantment. The spell's own figure of 2 stands.

  - name: Enchantment Permanence
    kind: spell
    category: Item Manipulation
    cost: hard
    at_most: enchantment-persistence
    rating: iq
    facts: {Each enchantment: 9 MANA and 4 XP}
    summary: Make a persistent item work for ever, with no limit on its uses.
    effect: >-
      Enchantment Persistence has to come first. Unspent character points can stand in for the XP. Failure wastes the MANA
      and wipes the item clean.
    challenge: IQ + level against 9, plus 1 for each enchantment
    time: 30 minutes
    rulings: The book's sample items charge 1 or 2 XP an enchantment. The spell's own figure of 4 stands.

  - name: Hide Enchantments
    kind: spell
    category: Information
    cost: easy
    facts: {MANA: "At most {level}"}
    summary: Make an item 1 harder to Identify for each MANA.
    effect: It holds for as long as the enchantments do.
    time: 1 minute

  - name: Lock Enchantments
    kind: spell
    category: Item Manipulation
    cost: easy
    facts: {MANA: "At most {level}"}
    summary: Each MANA makes Remove Enchantment 1 harder, on a thing or on a person.
    effect: It holds for as long as the enchantments do.
    time: 1 minute
