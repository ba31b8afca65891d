currency: ${}
scaled_by: money-percent
summary: Wealth and Poverty scale the starting purse, the income and a salary. The book leaves the sums to the GM.
bonuses:
  bomb-defusing-kit: [{to: defuse-bomb, add: 2}]
  electrical-repair-kit: [{to: electronics, add: 1}]
  mechanical-repair-kit: [{to: mechanics, add: 1}]
  medical-kit: [{to: first-aid, add: 2}, {to: pharmacy, add: 2}, {to: physician, add: 2}, {to: surgery, add: 2}]
  chainmail-shirt: [{to: str-ratings, add: -1}, {to: dex-ratings, add: -1}]
  suit-of-plate-mail: [{to: str-ratings, add: -2}, {to: dex-ratings, add: -2}]
