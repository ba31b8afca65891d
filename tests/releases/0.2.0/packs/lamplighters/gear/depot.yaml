money: "{} pence"
groups:
  - name: The depot
    items:
      - {name: Long Pole, price: 8, numbers: {Reach: 3}, summary: Saves a climb.}
