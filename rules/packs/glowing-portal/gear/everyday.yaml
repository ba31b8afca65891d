# Ours, so that a new character has something to carry. The book lists none of these.
position: 50
groups:
  - name: Everyday things
    summary: Not from the book. These have no figures, and the GM says what they let you do.
    items:
      - {name: Backpack, summary: Carries the rest.}
      - {name: Binoculars, summary: For seeing far.}
      - {name: Bottle of Booze, summary: Strong drink.}
      - {name: Camera, summary: Takes still pictures.}
      - {name: Canteen, summary: Holds a day's water.}
      - {name: Compass, summary: Points north.}
      - {name: Deck of Cards, summary: "For games, bets and tricks."}
      - {name: Fine Clothes, summary: An outfit for good company.}
      - {name: Flashlight, summary: Light for a dark place.}
      - {name: Hip Flask, summary: "A few drinks, kept out of sight."}
      - {name: Holy Symbol, summary: The sign of your faith.}
      - {name: Lighter, summary: A small flame.}
      - {name: Map, summary: Of one city or region.}
      - {name: Mobile Phone, summary: If your game's world has them.}
      - {name: Musical Instrument, summary: One that you can carry.}
      - {name: Notebook and Pen, summary: For notes and sketches.}
      - {name: Rations, summary: Three days' food.}
      - {name: Rope, summary: Fifty feet of it.}
      - {name: Sleeping Bag, summary: For a night outdoors.}
      - {name: Uniform, summary: Of a service or a trade.}
      - {name: Watch, summary: Tells the time.}
  - name: Tools of a trade
    summary: Not from the book. These have no figures, and the GM says what they let you do.
    items:
      - {name: Bandages, summary: Clean dressings for a wound.}
      - {name: Candles and Chalk, summary: "For circles, signs and ceremonies."}
      - {name: Climbing Gear, summary: "A harness, clips and a grappling hook."}
      - {name: Dark Clothes, summary: With gloves and soft shoes.}
      - {name: Disguise Kit, summary: "Make-up, wigs and spectacles."}
      - {name: Handcuffs, summary: With their key.}
      - {name: Laboratory Kit, summary: "Glassware, scales and common chemicals."}
      - {name: Laptop, summary: If your game's world has them.}
      - {name: Lockpicks, summary: Picks and a tension wrench.}
      - {name: Magnifying Glass, summary: For small print and small clues.}
      - {name: Medical Kit, summary: A doctor's bag of instruments and medicines.}
      - {name: Reference Books, summary: The standard works on one subject.}
      - {name: Tool Kit, summary: Hand tools for building and mending.}
      - {name: Two-Way Radio, summary: "One of a pair, good for a mile or two."}
