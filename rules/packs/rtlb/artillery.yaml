name: Artillery
summary: One Skill for firing a ship's cannon. A ship has Hit Points and takes stars as a character does.
position: 80

entries:
  - name: Artillery Weapons
    kind: skill
    category: Martial
    cost: easy
    rating: dex
    rules:
      - {needs: {none: [paws-crippled]}, severity: warning, code: unusable,
         message: Paws/Crippled cannot hold what Artillery Weapons needs.}
    summary: Load and fire cannon at another ship.
    effect: >-
      If your die shows 1, roll again: a 1 or 2 is a misfire, which hits your own ship. For a hit roll a d10. On 1–2 the
      ship takes 1 Yellow Star; on 3–4, 2; on 5, 3; on 6, 4. On 7 it takes 4 Yellow and the crew 1 Red; on 8, 2 Yellow
      and 2 Red, and the crew 2 Red; on 9, 4 Red, and the crew 2; on 10, 5 Red, and the crew 3. Stars equal to its Hit
      Points disable a ship, and twice that many sink it.
    challenge: DEX + level against the Come About rating of the other ship's pilot
    time: 2 rounds, loading and then firing
    rulings: >-
      The book imagines Come About as a maneuver for ships but never writes it. The GM sets that target number, perhaps
      from the pilot's Operate.
