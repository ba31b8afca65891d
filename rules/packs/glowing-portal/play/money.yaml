currency: ${}  # Assumed: the book prices Wealth for a modern setting, and names no currency.
summary: The book gives Wealth no sums, so nothing is scaled. Give a wealthy character a salary of its own.
starting:
  purse: 1000
  assumed: true  # The book names no sum.
  # Blows are not things to carry, and one sword has two rows in the book's table.
  withheld: [bite-dog, bite-large, claw, kick-equine, tackle, wrestle]
  also: {sword-slash: sword-thrust, large-sword-slash: large-sword-thrust}
  suggests: [backpack, flashlight, knife, notebook-and-pen, watch]
  # Assumed, and shown as such: the book gives none of these a price.
  prices: {
    brass-knuckles: 20, baseball-bat: 25, crowbar: 20, flail: 120, great-maul: 100, knife: 30, spear: 60,
    sword-slash: 250, large-sword-slash: 350, bow: 120, crossbow: 200, crossbow-large: 300, shuriken: 5,
    handgun-small: 200, handgun: 250, handgun-large: 400, rifle: 400, shotgun: 300, assault-rifle: 600,
    grenade-frag: 100, taser: 200, leather-jacket: 100, leather-biker-armor: 250, chain-mail: 300, kevlar-vest: 400,
    swat-team-full-body-armor: 1500, backpack: 30, bandages: 5, binoculars: 60, bottle-of-booze: 15, camera: 150,
    candles-and-chalk: 10, canteen: 10, climbing-gear: 120, compass: 15, dark-clothes: 40, deck-of-cards: 3,
    disguise-kit: 80, fine-clothes: 200, flashlight: 10, handcuffs: 30, hip-flask: 15, holy-symbol: 20,
    laboratory-kit: 150, laptop: 400, lighter: 2, lockpicks: 40, magnifying-glass: 10, map: 10, medical-kit: 100,
    mobile-phone: 150, musical-instrument: 150, notebook-and-pen: 5, rations: 20, reference-books: 60, rope: 20,
    sleeping-bag: 40, tool-kit: 100, two-way-radio: 50, uniform: 60, watch: 30}
