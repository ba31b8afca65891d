round: Round
acting: {name: Declare, hint: Each says what they will do and takes their steps. Nothing is rolled yet.}
phases:
  - {name: Resolve, hint: "Roll every challenge, in any order. This round's wounds do not count against them."}
  - {name: Damage, hint: "Mark all the stars now. Whoever ran and was not hit gets away. If nobody attacked, the fight is over."}

order:
  score: combat-order
  first: lowest
  ties: [{name: DEX, formula: dex}]
  sides: setting.die
  roll: settles-ties
  opening: first-strike

figures: [dodge, unarmed-combat, close-weapons, ranged-weapons, thrown-weapons]

one_round:
  module: one-round-combat
  base: orcs-base
  attack: orcs-attack
  defend: orcs-defend
  knockout: knockout
  death: death
  sides: setting.die
  wound_dice: [{count: 1, sides: 10}, {count: 2, sides: 6}]
  finish: [yellow, red]
  lethal: [red, yellow, venom, backlash, green]  # Assumed: the book does not say which colour a non-lethal fight leaves off.
  luck: luck
  luck_takes: 2
  chart:
    - {}
    - {yellow: 1}
    - {yellow: 1}
    - {red: 1}
    - {yellow: 2}
    - {red: 1, yellow: 1}  # 5
    - {red: 2}
    - {red: 2, yellow: 1}
    - {red: 3}
    - {yellow: 4}
    - {red: 2, yellow: 2}  # 10
    - {red: 4}
    - {red: 2, yellow: 3}
    - {red: 3, yellow: 2}
    - {red: 3, yellow: 3}
    - {red: 5, yellow: 1}  # 15
    - {red: 3, yellow: 4}
    - {red: 5, yellow: 2}
    - {red: 4, yellow: 4}
    - {red: 5, yellow: 4}
    - {red: 6, yellow: 4}  # 20
