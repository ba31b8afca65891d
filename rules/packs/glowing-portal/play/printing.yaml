fight:
  note: −1 for every 5 SDmg and PDmg together. At each bold box of either, roll to stay conscious and take 1 MDmg.
  groups: [attacks, damage]
  values: [movement]
  abilities:
    - {entries: [ambidextrous, dual-wield, break-fall, power, poor-vision]}
    - {kinds: power}
  facts: [Parry]
  weapons:
    - {gear: brass-knuckles, rolls: offensive-brawl}
    - {gear: [shuriken, grenade-frag], rolls: throw/offensive-value, untrained: precision}
    - {gear: melee-weapons, rolls: melee/offensive-value, untrained: precision + 3}
    - {gear: ranged-weapons, rolls: firearms/offensive-value, untrained: precision}
  unarmed:
    - {name: Punch or kick, rolls: offensive-brawl, note: Ask the GM for the damage.}
    - {gear: tackle, rolls: [offensive-brawl, wrestling/offensive-value], note: "Grab, then tie or win a Strength roll."}
    - {gear: wrestle, rolls: wrestling, untrained: strength, note: Against their Strength + Wrestling.}
  armour: armor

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
      - [Extremes, "Three 1s fail and three 6s succeed. With time to spare, the GM may allow a recovery roll after a 3."]
      - [Unskilled, "Only if the GM allows it, and perhaps at a penalty."]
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
  - title: Parrying and shields
    rows:
      - [Parry, "Dodge with Precision + Melee or Brawl. Not against a ranged attack, or someone with twice your Strength."]
      - [Shield, "+2 DV if small, +3 if standard, +4 if large. A standard one needs Strength 5."]
  - title: Ganging up
    rows:
      - [Usually, −1 to the target's Evasive Value for each attacker after the first.]
      - [Full Dodge, −1 for each two of them.]
    note: The penalty ends with the turn.
  - title: Grabs, tackles and sweeps
    rows:
      - [Free swing, "A target who faces you with a melee weapon strikes first, at +1."]
      - [Grab, "Attack with Brawl or Wrestling. Weapon size does not count."]
      - [Tackle, "After a grab, both make a Varied Strength roll. If you tie or win, they fall and take Tackle damage."]
      - [Leg sweep, "Hit with a called shot to the leg. They fall if your total beats their Reflexes + Athletics roll."]
  - title: Wrestling
    rows:
      - [Break free, Tie or win to get loose.]
      - [Restrain, Win to restrain them once more.]
      - [Harm, Win to do Wrestle damage.]
      - [Restrained, "−2 each time, to breaking free and to either side of Harm. After three you can neither escape nor harm, and are harmed with no roll."]
    note: Both roll Strength + Wrestling. Neither has any Evasive Value against others.
  - title: Damage
    heads: [Kind, Less, Effect]
    rows:
      - [SDmg, Dampening Factor, "At each 10, roll to stay conscious and take 1 MDmg."]
      - [PDmg, Psychic Resilience, "The same, counted apart."]
      - [MDmg, Armor, "Brings at least as much SDmg. 6 needs medical aid; 11 kills."]
    note: Penetration lowers armor, though not below 0.
  - title: Wound penalty
    rows:
      - [Penalty, "−1 for every 5 SDmg and PDmg, added together. It takes no roll below 0."]
      - [Not to, "Dampening Factor, armor or rolls to stay conscious."]
      - [Ignore it, Take 3 SDmg to have none for the rest of the turn.]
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
  - title: Falling
    heads: [Storeys, "1", "2", "3", "4", "5"]
    rows:
      - [MDmg, "1", "3", "6", "10", "15"]
    note: Make a Varied Break-fall roll. Each 5 points of the total take off one storey.
  - title: Numina
    rows:
      - [Returns, "1 a minute at rest, or else 1 every six minutes."]
      - [Kept up, None returns while you are paying to keep a power going.]
      - [Invested, "It stays spent until the power ends. Then half returns at once, and the rest as usual."]
  - title: Objects
    heads: [Object, Armor, Breaks at]
    rows:
      - [Window, –, 2 SDmg]
      - [Lamp, –, 3 SDmg]
      - [Door, –, 9 SDmg]
      - [Tire, –, 2 MDmg]
      - [Car, "2", 3 MDmg]
      - [Drywall, –, 6 MDmg]
      - [Wooden shield, "1", 10 MDmg]
      - [Tree, "4", 10 MDmg]
      - [Iron shield, "3", 20 MDmg]
      - [Steel wall, "8", 20 MDmg]
  - title: What an attribute means
    rows:
      - ["0", Helpless]
      - [1–2, Below average]
      - ["3", Average]
      - [4–5, Above average]
      - [6–9, Exceptional]
      - ["10", The human limit]
  - title: What a skill level means
    rows:
      - ["0", Untrained]
      - [1–2, Novice]
      - [3–4, Well trained]
      - ["5", Professional]
      - [6–7, "Senior: the local expert"]
      - ["8", "Renowned: known in the field"]
      - [9–10, "Genius: the work will last"]
  - title: "Called shots: optional rules"
    rows:
      - [Lucky hit, "Beat a spot's DV by 5 without calling it, and you hit that spot."]
      - [Near miss, "Miss a called shot by 2 or less, and you hit the body for normal damage."]
