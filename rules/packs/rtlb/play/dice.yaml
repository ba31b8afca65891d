systems:
  - id: dice
    name: Challenge
    kind: contest
    sides: die
    summary: Each side adds a die, and the higher total wins. A tie goes to whoever started lower.
  - id: flings
    name: Finger flings
    kind: flings
    module: finger-flings
    summary: The gap between rating and target says how many flings you must win.
    bands:
      - {lead: -6, name: Impossible, wins: 1, of: 0}
      - {lead: -5, name: Very Hard, wins: 3, of: 3}
      - {lead: -3, name: Hard, wins: 2, of: 2}
      - {lead: -1, name: Average, wins: 1, of: 1}
      - {lead: 2, name: Easy, wins: 1, of: 2}
      - {lead: 4, name: Very Easy, wins: 1, of: 3}
      - {lead: 6, name: Automatic, wins: 0, of: 0}

charted: [2, 4, 6, 8, 10, 12]

# The book gives each a range: 1–4, 5–7, 8–10, 11–13 and 14 up. It calls 5 a good average.
tasks:
  - {name: Very easy, target: 2}
  - {name: Average, target: 5}
  - {name: Difficult, target: 8}
  - {name: Very difficult, target: 11}
  - {name: Nearly impossible, target: 14}
ordinary: 5
