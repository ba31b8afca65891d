tracks:
  # The book sets no end to these two. Forty boxes are assumed to be enough.
  - {name: Superficial (SDmg), colour: "#b36b00", boxes: 40, marks_at: [10, 20, 30, 40], note: Roll at each ten}
  - {name: Psychic (PDmg), colour: "#5d3a8c", boxes: 40, marks_at: [10, 20, 30, 40], note: Roll at each ten}
  - {name: Mortal (MDmg), colour: "#b3261e", boxes: 11, marks_at: [6, 11], note: "Needs aid at 6, dead at 11"}
  - {name: Will Reserve, boxes_from: will-reserve}
  - {name: Numina Reserve, colour: "#0b6b8a", boxes_from: numina-reserve}

initiative:
  columns: [Initiative, Passive Dodge, SDmg, PDmg, MDmg]
  turns: 10
  note: >-
    Each turn, write Initiative + 3D6. The highest acts first, and equal totals act together. 20 or more gives a second
    action and 30 or more a third, after everyone has had the one before.

cheat_sheet:
  - title: Rolling
    rows:
      - [Value, "Attribute + skill, or twice an attribute alone."]
      - [Varied, "Add 3D6. For combat and anything hurried."]
      - [Consistent, "Add 3D6, counting the Incursion Die as a 6. For steady work."]
      - [Extremes, Three 1s fail and three 6s succeed.]
  - title: A turn of six seconds
    rows:
      - [Initiative, Add 3D6 afresh each turn. The highest acts first; ties act together.]
      - [Actions, "A second at 20 and a third at 30, each in a further pass."]
      - [Delay, "Act on any lower number, or lose the action when the turn ends."]
      - [Moving, "Your Movement in a turn. At most half of it, beforehand, in an action that attacks."]
      - [Post-turn, Make any Stay Conscious rolls that are still due.]
  - title: Attack and defence
    rows:
      - [To hit, Offensive Value + 3D6 must reach the Defensive Value (DV).]
      - [Passive, Add Passive Dodge to the DV of a target who knows of the attack.]
      - [Full, "Add Full Dodge instead. Declare it before anyone acts, and only move."]
      - [O.S.H.T., "A full dodge declared late, at 2 less."]
  - title: Damage
    heads: [Kind, Less, Effect]
    rows:
      - [SDmg, Dampening Factor, "At each 10, roll to stay conscious and take 1 MDmg."]
      - [PDmg, Psychic Resilience, "The same, counted apart."]
      - [MDmg, Armor, "Brings at least as much SDmg. 6 needs medical aid; 11 kills."]
    note: Penetration lowers armor, though not below 0.
  - title: Staying conscious
    heads: [SDmg or PDmg, Roll to reach]
    rows:
      - ["10", "16"]
      - ["20", "19"]
      - ["30", "22"]
      - ["40", "25"]
      - [Each 10 more, 3 more]
    note: Roll once more when the fight ends. Someone who has passed out rolls each minute to wake.
  - title: Healing
    rows:
      - ["SDmg, PDmg", 1 every 30 seconds. SDmg that came with MDmg stays until that heals.]
      - [MDmg, "1 to 4 take two days. From 5 up, healing starts only with medical care."]
