name: Combat modifiers
summary: >-
  A called shot is −2 to hit and deals one more star. Shooting someone within arm's reach is +2, and so is the first
  round of an attack that comes as a total surprise. Bonuses still stop at +6.
group: play
position: 19
