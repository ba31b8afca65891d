pool: advantages
pool_assumed: true
prizes: [advantage, disadvantage, power]
bowl: Bowl of Pain
