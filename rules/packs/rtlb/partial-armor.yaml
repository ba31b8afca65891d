name: Partial armor
summary: >-
  Armour does not always cover the spot that is hit. Roll a die for each hit: the armour counts unless the roll is above
  its complexity. Luck and Unlucky can shift the roll.
group: play
position: 20
