money: "{} crowns"
groups:
  - name: Ship's stores
    items:
      - {name: Cutlass, price: 12, numbers: {Harm: 3, Weight: 2 lb}, summary: Short enough for the rigging.}
      - {name: Flare Gun, price: 30, chart: {Harm: [0, 1, 1, 2, 2, 5]}, summary: Roll one die.}
  - name: Storm gear
    module: storms
    items:
      - {name: Lightning Rod, price: 1200, numbers: {Strikes: 3}, summary: Spares the mast.}
