currency: "{} pence"
bonuses:
  long-pole: [{to: ladders, add: 1}]
