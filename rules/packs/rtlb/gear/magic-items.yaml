position: 6
groups:
  - name: Sample magic items
    module: magic-items
    summary: MANA and XP are what the enchanter spends to make one.
    rulings: >-
      XP follows the spells: 2 an enchantment for Persistence and 4 more for Permanence. The samples print less,
      and disagree with each other.
    items:
      - name: Magic Sword
        numbers: {Uses: 6, MANA: 17, XP: 2}
        summary: Close Weapons +2 on an attack.
      - name: Bow of Hunting
        numbers: {Uses: Unlimited, MANA: 32, XP: 12}
        summary: Ranged Weapons +2 when you shoot it, and Alertness +2.
      - name: Permanent Magic Sword
        numbers: {Uses: Unlimited, MANA: 15, XP: 6}
        summary: Close Weapons +1 on every attack.
      - name: Gloves of Pummeling
        numbers: {Uses: Unlimited, MANA: 32, XP: 12}
        summary: "Unarmed Combat +2, and Power Hitter 2: twice a game period, a hit does one more Yellow Star."
        rulings: Power Hitter 2 for one use is 2 MANA, so the total is 32; the book prints 34.
      - name: Boots of Speed
        numbers: {Uses: 10 of Sprinting and 5 of Dodge, MANA: 50, XP: 4}
        summary: Sprinting 3, or Dodge +2 against a physical attack.
      - name: Magic Armor
        numbers: {Uses: 5, MANA: 20, XP: 2}
        summary: "Tough 3: each use shrugs off one Red or Yellow Star from each of three hits in one fight."
      - name: Bracers of Defense
        numbers: {Uses: Unlimited, MANA: 15, XP: 6}
        summary: "Tough 1: once a game period, shrug off a fight's first Red or Yellow Star."
      - name: Spectacles of Research
        numbers: {Uses: Unlimited, MANA: 16, XP: 6}
        summary: Library Use +2.
      - name: Wand of Fireballs
        numbers: {Uses: 5, MANA: 28, XP: 2}
        summary: "Direct Damage: Red 3. Once a round, a target takes 2 Red Stars with no challenge."
      - name: Scalpel of Healing
        numbers: {Uses: Unlimited, MANA: 17, XP: 6}
        summary: Surgery +3.
      - name: Sword of Justice
        numbers: {Uses: Unlimited, MANA: 35, XP: 12}
        summary: Close Weapons +3, but whoever carries it has Moral Code 4 (obey the law).
      - name: Lucky Charm
        numbers: {Uses: 5, MANA: 10, XP: 2}
        summary: "Luck 1: each use moves a challenge that you are part of by 2, either way."
      - name: Holy Water
        numbers: {Uses: 1, MANA: 5, XP: 0}
        summary: Minor Exorcism 3. Win WILL + 5 against a supernatural creature's WILL to drive it off for 15 minutes. It spoils when the game period ends.
      - name: The Book of Evil
        numbers: {Uses: Unlimited, MANA: 50, XP: 18}
        summary: Area of Knowledge (Occult) +4, for research and for yes/no questions, but whoever carries it has Unlucky 2 and Monster Magnet 2.
        rulings: Its spells add up to 50 MANA; the book prints 68.
      - name: The Anarchist's Dagger
        numbers: {Uses: Unlimited, MANA: 55, XP: 18}
        summary: Close Weapons +2. Whoever touches it has Delusional 2 (must keep it) and Compulsion 3 (kill friends). Hidden 3 and Locked 3.
