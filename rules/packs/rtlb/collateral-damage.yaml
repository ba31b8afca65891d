name: Collateral damage
summary: >-
  A missed shot flies on. Roll a die for each person or thing in its line, nearest first, and the first odd roll takes
  the hit. Luck can turn it aside; Dodge cannot.
group: play
position: 22
