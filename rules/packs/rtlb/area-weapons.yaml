name: Area weapons
summary: >-
  Bombs and gas harm everyone in an area, usually one room: 4 Red Stars for a plain bomb, or a Yellow Star each round
  for gas. Throwing one takes a round to ready it and Thrown Weapons against 6, and a miss lands a step off for each
  point short.
group: play
position: 24

rulings:
  - The book throws bombs with DEX here. Thrown Weapons uses STR, as its own entry says.
  - A grenade deals 3 Red Stars with this module, and 2 without it.
