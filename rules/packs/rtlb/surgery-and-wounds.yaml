name: Surgery and wounds
summary: >-
  Triage splits a patient's stars among one to four wounds, placed by six-sided dice, and the surgeon rolls for each
  wound. A botched operation costs the patient a STAT point, or a level of Lightweight, Limp or Slow Reflexes.
group: play
position: 16

rulings:
  - The GM enters a botched operation's lost STAT point or new handicap level as an adjustment.
  - Wounds and botches are rolled on six-sided dice. The Surgery challenge itself uses the game's die.

traits:
  surgery:
    challenge: >-
      For each wound, IQ + level against its stars + the number of wounds. Success heals that wound by one star a level.
      After a failure, a d6 below the wound's stars is a botch
