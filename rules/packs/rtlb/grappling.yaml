name: Grappling
summary: >-
  An Unarmed Combat attack can pin one foe, who can do nothing but try an Unarmed Combat challenge to get loose. Both
  defend on DEX alone. The holder takes no other action, but can drag the pair a step each round.
group: play
position: 21

values:
  - {id: defence-grappling, name: While in a grapple, group: defences, formula: dex,
     summary: "The target number for attacks on you while you hold someone or are held. No Skill adds to it."}
