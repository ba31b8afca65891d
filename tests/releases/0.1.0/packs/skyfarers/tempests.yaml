name: Tempests
summary: Worse weather.
requires: storms
entries:
  - {name: Ride the Eye, kind: trade, category: Weather, cost: rare, needs: storm-sense, summary: Sail through it.}
traits:
  sabre: {cost: rare}
