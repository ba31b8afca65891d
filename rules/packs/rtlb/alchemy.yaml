name: Alchemy
summary: >-
  Alchemists brew during play. A potion lends an ability for a while or casts a spell on its drinker, and its points set
  its MANA, its brewing time and how hard it is to identify.
group: play
position: 190
requires: magic

rulings:
  - >-
    An alchemist still starts a session with the lower of Alchemy and MANA in potions, and only with ones that they could
    have brewed.
  - >-
    Where the sample potions break the rules, the rules stand. The Potion of Death takes 50 minutes, and the agents of the
    Potions of Strength and Truth are swapped.

traits:
  alchemy:
    facts:
      Potion points: "3 + strength + (minutes ÷ 5) − {level}, at least 2"
      Each point: 1 MANA and 5 minutes
      Complexity: "Points + {level}"
      Strength + minutes ÷ 5 that one period's MANA buys: "{mana + level - 3 if mana >= 2 else 0}"
    effect: >-
      You arrive with a potion a level, but no more than your MANA, and can brew others in play. Each takes three
      ingredients at a point apiece: a fluid for the STAT (quicksilver suits any, for 3 points), an agent for the kind of
      ability and a third for its category. Strength is the level lent, or the flat price, or a spell's level plus its
      MANA. A potion lasts 5 minutes or more, and only whole fives count. None gives a Resource or the power to cast.
      You can spread the MANA over several periods, and only other alchemists can add theirs.
    time: 5 minutes for each of the potion's points
