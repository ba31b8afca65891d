round: Turn
acting: {name: Actions, hint: "First actions from the top down, then second ones, then third. Equal totals act together."}
phases:
  - {name: Post-turn phase, hint: "Anyone hurt enough rolls to stay conscious, unless they already have this turn."}

order:
  score: initiative
  first: highest
  dice: 3
  sides: 6
  roll: adds
  extra_actions: [20, 30]
  delays: true
  stand_aside: Full dodge

figures: [offensive-brawl, evasive-passive, evasive-full, dampening-factor, movement]
