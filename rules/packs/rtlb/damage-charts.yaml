name: Damage charts
summary: >-
  Damage is rolled on a d10, with a chart for each weapon, in place of a fixed number of stars. A two-handed sword takes
  STR 4.
group: play
position: 25

values:
  - name: Unarmed Combat
    group: defaults
    formula: rating.unarmed_combat
    summary: >-
      Your attack with bare hands. For a punch's stars roll a d10: 1–6, 1 Yellow; 7, 2 Yellow; 8, 1 Yellow and 1 Red;
      9, 3 Yellow; 10, 2 Yellow and 1 Red.

traits:
  unarmed-combat:
    summary: Fight bare-handed, rolling for the damage of each hit.
    facts: {Punch on a d10: "1–6 1Y, 7 2Y, 8 1Y+1R, 9 3Y, 10 2Y+1R"}
