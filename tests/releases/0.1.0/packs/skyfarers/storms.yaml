name: Storms
summary: Weather worth fearing.
rulings: Lightning strikes the tallest mast.
entries:
  - {name: Storm Sense, kind: trade, category: Weather, cost: fine, rating: wits, summary: Smell a gale coming.}
