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
starting:
  purse: 1000
  assumed: true  # The book names no sum.
  # Blows and damage charts are not things to carry, and potions and magic items are made or found in play.
  withheld: [fist, unarmed-charts, close-weapon-charts, ranged-weapon-charts, creature-charts, artillery,
    sample-potions, sample-magic-items]
  suggests: [backpack, flashlight, knife-short, notebook-and-pen, watch]
  # Assumed, and shown as such: the book gives none of these a price.
  prices: {
    axe: 40, blackjack: 15, bow-arrow: 120, brass-knuckles: 20, club: 10, crossbow: 200, grenade: 100, handgun: 250,
    knife-long: 40, knife-short: 15, large-gun: 400, mace: 80, spear: 60, staff: 15, sword-broad: 250,
    sword-fencing: 200, sword-two-handed: 350, analgesic: 1, antihistamine-benadryl: 1, antihistamine-loratasine: 1,
    ether: 15, ipecac: 5, nitrous-oxide: 10, novocain: 15, sedative: 5, valium-prozac: 5, alcohol: 2, chloroform: 20,
    cocaine: 30, lsd: 10, marijuana: 5, opiate: 25, pcp: 20, speed: 15, rock: 0, backpack: 30, bandages: 5,
    binoculars: 60, camera: 150, candles-and-chalk: 10, canteen: 10, climbing-gear: 120, compass: 15, crowbar: 20,
    dark-clothes: 40, deck-of-cards: 3, disguise-kit: 80, fine-clothes: 200, handcuffs: 30, hip-flask: 15,
    holy-symbol: 20, laboratory-kit: 150, laptop: 400, lighter: 2, lockpicks: 40, magnifying-glass: 10, map: 10,
    mobile-phone: 150, musical-instrument: 150, notebook-and-pen: 5, rations: 20, reference-books: 60, rope: 20,
    sleeping-bag: 40, two-way-radio: 50, uniform: 60, watch: 30}
