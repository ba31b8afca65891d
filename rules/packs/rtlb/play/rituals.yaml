module: magic
power: mana
spells: spell
resistance: magic-resistance
sanity: sanity
least_minutes: 5
long_minutes: 20
share: 1
extra_bonus: 1
extra_minutes: 5
average_power: [3, 4]

improvising:
  module: high-magic
  craft: magical-effect
  usual_target: 5
  difficulties: {1: Very easy, 5: Average, 8: Difficult, 11: Very difficult, 14: Nearly impossible}
