numbers:
  dampening: value.dampening_factor
  resilience: value.psychic_resilience
  death: 11

tracks:
  - name: SDmg
    sign: S
    colour: yellow
    summary: Superficial. 1 heals each 30 seconds
    dampened_by: dampening
    check: {value: stay-conscious-sdmg, every: 10, target: 16, step: 3, spills: mdmg}
  - name: MDmg
    sign: M
    colour: red
    summary: Mortal
    pierced: true
    echoes: sdmg
    # Our copy has lost the labels of the rows from 6 up, so those are assumed.
    bands:
      - {at: 1, text: "Sprains, cracks and scars. Healing time: 2 days."}
      - {at: 5, text: "Sprains, cracks and scars. Healing time, with care: 1 week."}
      - {at: 6, text: "Broken bones and bleeding: get first aid. Healing time, with care: 2 weeks in bed (assumed)."}
      - {at: 7, text: "Bleeding, with hours to live. Healing time, with care: 2 weeks in bed."}
      - {at: 8, text: "Bleeding, with under an hour to live. Healing time, with care: 1 month in hospital (assumed)."}
      - {at: 9, text: "Bleeding, with half an hour at most. Healing time, with care: 1 month in hospital."}
      - {at: 10, text: "Dying without help at once. Healing time, with care: 2 months, perhaps in a coma."}
  - name: PDmg
    sign: P
    colour: purple
    summary: Psychic. 1 heals each 30 seconds
    dampened_by: resilience
    check: {value: stay-conscious-pdmg, every: 10, target: 16, step: 3, spills: mdmg}

penalty:
  name: SDmg and PDmg
  tracks: [sdmg, pdmg]
  every: 5
  floor: 0
  groups: [attacks]
  values: [initiative, awareness, evasive-passive, evasive-full]

death: {tracks: mdmg, at: death}

reserves:
  - {name: Will Reserve, size: value.will_reserve, summary: A point returns after a month or two of rest}
  - {name: Numina Reserve, size: value.numina_reserve, summary: "1 a minute returns at rest, else 10 an hour"}
  - {id: rerolls-appearance, name: Appearance rerolls, size: value.rerolls_appearance, span: session}
  - {id: rerolls-courage, name: Courage rerolls, size: value.rerolls_courage, span: session}
  - {id: rerolls-discipline, name: Discipline rerolls, size: value.rerolls_discipline, span: session}
  - {id: rerolls-endurance, name: Endurance rerolls, size: value.rerolls_endurance, span: session}
  - {id: rerolls-intelligence, name: Intelligence rerolls, size: value.rerolls_intelligence, span: session}
  - {id: rerolls-numina, name: Numina rerolls, size: value.rerolls_numina, span: session}
  - {id: rerolls-perception, name: Perception rerolls, size: value.rerolls_perception, span: session}
  - {id: rerolls-precision, name: Precision rerolls, size: value.rerolls_precision, span: session}
  - {id: rerolls-presence, name: Presence rerolls, size: value.rerolls_presence, span: session}
  - {id: rerolls-reflexes, name: Reflexes rerolls, size: value.rerolls_reflexes, span: session}
  - {id: rerolls-strength, name: Strength rerolls, size: value.rerolls_strength, span: session}
  - {id: rerolls-will, name: Will rerolls, size: value.rerolls_will, span: session}

spans:
  - {id: turn, name: New turn, summary: Pain that you ignored is felt again.}
  - {id: session, name: New session, summary: Any rerolls come back.}

armour:
  - {name: Leather jacket, dampens: {sdmg: 1, mdmg: 1}}
  - {name: Leather (biker) armor, dampens: {sdmg: 2, mdmg: 1}}
  - {name: Chain mail, dampens: {sdmg: 3, mdmg: 2}}
  - {name: Kevlar vest, dampens: {sdmg: 5, mdmg: 4}}
  - {name: SWAT team full body armor, dampens: {sdmg: 8, mdmg: 5}}

effects:
  - {name: Ignore the pain, group: Push through, marks: {sdmg: 3}, masks: [sdmg, pdmg], stacks: false, lasts: this turn,
     until: turn, summary: "For 3 SDmg, you have no wound penalty."}
  - {name: Stay up anyway, group: Push through, marks: {mdmg: 1}, retry: 15, lasts: for one roll, until: turn,
     summary: "For 1 MDmg, roll a failed Stay Conscious again at +15."}
  - {name: Set a goal, group: Spend a point of Will Reserve, spends: {will-reserve: 1}, stacks: false, lasts: up to a day,
     summary: Add 2 to each Attribute and Skill when it serves the goal.}
  - {name: Remove all SDmg, group: Spend a point of Will Reserve, spends: {will-reserve: 1}, clears: sdmg}
  - {name: Refresh Numina, group: Spend a point of Will Reserve, spends: {will-reserve: 1}, refills: numina-reserve}
