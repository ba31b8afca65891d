position: 5
groups:
  - name: Sample potions
    module: alchemy
    summary: Brewing takes 1 MANA and 5 minutes for each Alchemy Point. A brewer with a higher Alchemy level needs fewer points.
    items:
      - name: Potion of Strength
        numbers: {Lasts: 10 minutes, Brewer's level: 2, Alchemy Points: 8, MANA: 8, Minutes to brew: 40, Complexity: 10}
        summary: The drinker has Power Hitter 5. Made of distilled water, manna and dried Pokari sweat.
        rulings: An Aptitude's agent is manna. The sample swaps it with the Potion of Truth's.
      - name: Potion of Truth
        numbers: {Lasts: 5 minutes, Brewer's level: 2, Alchemy Points: 5, MANA: 5, Minutes to brew: 25, Complexity: 7}
        summary: The drinker has Truth Sense 3. Made of aether, giant squid ink and ectoplasm.
        rulings: A Skill's agent is giant squid ink. The sample swaps it with the Potion of Strength's.
      - name: Potion of Death
        numbers: {Red Stars: 5, Brewer's level: 4, Alchemy Points: 10, MANA: 10, Minutes to brew: 50, Complexity: 14}
        summary: "Strikes the drinker with Direct Damage: Red 5. Made of distilled water, ground wormwood and dried Pokari sweat."
        rulings: Ten points take 50 minutes; the sample prints 40.
      - name: "Love Potion #8½"
        id: love-potion
        numbers: {Lasts: 15 minutes, Brewer's level: 6, Alchemy Points: 2, MANA: 2, Minutes to brew: 10, Complexity: 8}
        summary: >-
          The drinker has Delusional 2, and adores whoever of the other sex is closest. Made of distilled water,
          ground bezoar stone and datura fruit.
