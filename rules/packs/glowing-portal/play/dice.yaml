systems:
  - id: varied
    name: Varied roll
    kind: total
    dice: 3
    sides: 6
    summary: For combat and anything hurried. Add three dice, and equal or beat the target.
  - id: consistent
    name: Consistent roll
    kind: total
    dice: 3
    sides: 6
    steady_die: Incursion Die
    summary: For careful work. The Incursion Die counts as a 6, whatever it shows.

rerolls: rerolls

charted: [13, 16, 20, 22, 25, 28]

# The chart's row for a professional task is lost; its 16 comes from the surgery example.
tasks:
  - {name: Fairly basic, target: 8}
  - {name: Mediocre, target: 13}
  - {name: Professional, target: 16}
  - {name: Difficult, target: 20}
  - {name: Very difficult, target: 22}
  - {name: Extremely difficult, target: 25}
  - {name: Beyond most humans, target: 28}
ordinary: 13
