name: Default Power Hitter
summary: The very strong get Power Hitter free, at level 1 with STR 5 and level 2 with STR 6, and can buy more on top.
position: 23

rulings: >-
  A supernatural creature with STR above 6 is also granted Power Hitter. The two grants do not add: the larger counts.

grants:
  - trait: power-hitter
    level: str - 4
    name: Free for STR above 4
    first: true
    over_max: str > 6 or supernatural_creature or (module.supernatural and setting.all_supernatural)
