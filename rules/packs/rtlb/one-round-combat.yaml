name: One-round combat (ORCS)
summary: >-
  A whole fight is settled at once, from three figures on each sheet. The side with the most Base ORCS plus a die wins,
  and everyone rolls for wounds.
position: 18

rulings:
  - ORCS figures use levels, free ones included, and never ratings. Base ORCS keeps its half.
  - >-
    Each star takes 1 from STR and 1 from DEX, so 2 from ORCS Attack and 1 from Base ORCS. ORCS Defend rests on Hit Points
    and stays.
  - >-
    Worn armor treats the chart result as one hit. Someone already knocked out adds nothing to a side, but still rolls for
    wounds.
  - With combat maneuvers, Fierce, Power Hitter, Sprinting and Tough count at the level of the maneuver's highest line.

values:
  - name: ORCS Attack
    group: orcs
    formula: >-
      str + dex + max(close_weapons, fencing, martial_arts_attack, ranged_weapons, thrown_weapons, unarmed_combat)
      + max(fierce, forceful_punch, power_hitter) - max(limp, unlucky)
    summary: The highest on your side sets how badly the other side is hurt.
  - name: ORCS Defend
    group: orcs
    formula: >-
      value.hit_points + max(dodge, martial_arts_defend, sprinting, tactics)
      + max(alertness, impervious_to_pain, 2 * natural_armor, tough) - max(combat_paralysis, low_pain_threshold)
    summary: Take it from the best ORCS Attack against you and add a die, to find your wounds on the book's chart.
  - id: orcs-base
    name: Base ORCS
    group: orcs
    formula: (value.orcs_attack + value.orcs_defend) / 2
    summary: Each side adds these up and rolls one die. The highest total wins the fight.

sheet:
  - {title: One-round combat, values: orcs, style: tiles, before: Skills}
