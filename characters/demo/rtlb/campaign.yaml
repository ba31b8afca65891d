name: The Saltmere Lights
description: A fishing town in 1926, a lighthouse with no keeper, and a lamp that is lit every night all the same.
colour: "#1f4e7c"
questions:
  - {name: Known in town as, ask: "What would the fishwives say of them?", for_group: true}
  - {name: Plots you would enjoy, kind: several, choices: [Investigation, Horror, Town politics, Romance]}
  - {name: Old acquaintance, kind: tie, ask: "Whom did they know before the lamp was lit?", for_group: true}
characters:
  - file: odile.json
    player: paula
    sharing: sheet
    answers: {Known in town as: The one who asks too many questions, Plots you would enjoy: Investigation; Horror}
    added_later: She is also the lighthouse keeper’s daughter.
    message: Could Odile have seen the lamp lit, the night the keeper vanished?
    reply: She did, and it burned **green**. Nobody else knows that yet.
  - file: tobias.json
    player: sam
    sharing: summary
    stage: waiting
    answers: {Known in town as: A good man in a storm, Plots you would enjoy: Town politics}
    tie: {question: Old acquaintance, to: odile.json, words: "We were both on the quay on the night that the keeper vanished."}
  - {file: ines.json, player: paula, stage: waiting}
  - file: barnaby.json
    player: sam
    stage: returned
    comment: I like him. Two things to mend first.
    comments:
      "Item Source: Anything at all": A source of anything at all is not Very Easy. Narrow it to antiques and call it Easy?
      Biography: How did he come to Saltmere?
    message: Antiques it is. Would that cover ships’ instruments too?
  - {file: hester.json, player: paula, stage: draft}
