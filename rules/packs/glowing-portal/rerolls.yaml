name: Rerolls
summary: High attributes give a few second tries each session.
position: 3
rulings:
  - >-
    The book's table is lost, and only its example of 2 rerolls at level 9 survives. We assume 1 from level 5, 2 from
    8 and 3 from 10.
  - Rerolls are counted by the session, though the example says by the day, and unused ones lapse.
  - >-
    A reroll keeps the better of your two rolls, or forces an opponent to keep the worse of theirs. Numina's serve for
    powers that use no other attribute.
settings:
  - {id: first-reroll, name: Level that gives the first reroll, default: 5, min: 1, max: 1000, assumed: true}
  - {id: second-reroll, name: Level that gives the second reroll, default: 8, min: 1, max: 1000, assumed: true}
  - {id: third-reroll, name: Level that gives the third reroll, default: 10, min: 1, max: 1000, assumed: true}
sheet:
  - {title: Rerolls each session, values: rerolls, style: list}
values:
  - id: rerolls-appearance
    name: Appearance rerolls
    group: rerolls
    hide_zero: true
    assumed: true
    formula: >-
      (appearance >= setting.first_reroll) + (appearance >= setting.second_reroll) + (appearance >=
      setting.third_reroll)
  - id: rerolls-courage
    name: Courage rerolls
    group: rerolls
    hide_zero: true
    assumed: true
    formula: >-
      (courage >= setting.first_reroll) + (courage >= setting.second_reroll) + (courage >= setting.third_reroll)
  - id: rerolls-discipline
    name: Discipline rerolls
    group: rerolls
    hide_zero: true
    assumed: true
    formula: >-
      (discipline >= setting.first_reroll) + (discipline >= setting.second_reroll) + (discipline >=
      setting.third_reroll)
  - id: rerolls-endurance
    name: Endurance rerolls
    group: rerolls
    hide_zero: true
    assumed: true
    formula: >-
      (endurance >= setting.first_reroll) + (endurance >= setting.second_reroll) + (endurance >= setting.third_reroll)
  - id: rerolls-intelligence
    name: Intelligence rerolls
    group: rerolls
    hide_zero: true
    assumed: true
    formula: >-
      (intelligence >= setting.first_reroll) + (intelligence >= setting.second_reroll) + (intelligence >=
      setting.third_reroll)
  - id: rerolls-numina
    name: Numina rerolls
    group: rerolls
    hide_zero: true
    assumed: true
    formula: (numina >= setting.first_reroll) + (numina >= setting.second_reroll) + (numina >= setting.third_reroll)
  - id: rerolls-perception
    name: Perception rerolls
    group: rerolls
    hide_zero: true
    assumed: true
    formula: >-
      (perception >= setting.first_reroll) + (perception >= setting.second_reroll) + (perception >=
      setting.third_reroll)
  - id: rerolls-precision
    name: Precision rerolls
    group: rerolls
    hide_zero: true
    assumed: true
    formula: >-
      (precision >= setting.first_reroll) + (precision >= setting.second_reroll) + (precision >= setting.third_reroll)
  - id: rerolls-presence
    name: Presence rerolls
    group: rerolls
    hide_zero: true
    assumed: true
    formula: >-
      (presence >= setting.first_reroll) + (presence >= setting.second_reroll) + (presence >= setting.third_reroll)
  - id: rerolls-reflexes
    name: Reflexes rerolls
    group: rerolls
    hide_zero: true
    assumed: true
    formula: >-
      (reflexes >= setting.first_reroll) + (reflexes >= setting.second_reroll) + (reflexes >= setting.third_reroll)
  - id: rerolls-strength
    name: Strength rerolls
    group: rerolls
    hide_zero: true
    assumed: true
    formula: >-
      (strength >= setting.first_reroll) + (strength >= setting.second_reroll) + (strength >= setting.third_reroll)
  - id: rerolls-will
    name: Will rerolls
    group: rerolls
    hide_zero: true
    assumed: true
    formula: (will >= setting.first_reroll) + (will >= setting.second_reroll) + (will >= setting.third_reroll)
