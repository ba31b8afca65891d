systems:
  - {id: flicker, name: Flicker, kind: contest, sides: die}
charted: [3, 6, 9]
tasks:
  - {name: In a gale, target: 9}
