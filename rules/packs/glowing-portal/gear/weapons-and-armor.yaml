position: 1
groups:
  - name: Unarmed attacks
    summary: SDmg is Superficial Damage and MDmg is Mortal Damage. Half of Strength rounds up.
    rulings: Our copy has lost this table's headings and one row, which was probably a punch.
    items:
      - name: Bite (dog)
        numbers: {SDmg: 1 + ½ Str, MDmg: 2, Size: Small}
        summary: A dog's jaws.
      - name: Bite (large)
        numbers: {SDmg: 2 + ½ Str, MDmg: ½ Str, Size: Small}
        summary: A big animal's jaws.
      - name: Brass knuckles
        numbers: {SDmg: 2 + ½ Str, MDmg: ½ Str, Size: Small}
        summary: Metal worn over the fist.
      - name: Claw
        numbers: {SDmg: ½ Str, MDmg: ½ Str, Size: Small}
        summary: An animal's swipe.
      - name: Kick (equine)
        numbers: {SDmg: 4 + ½ Str, MDmg: 2 + ½ Str, Size: Medium}
        summary: A horse's hooves.
      - name: Tackle
        numbers: {SDmg: 2 + ½ Str, MDmg: 1, Size: Small}
        summary: Hurling yourself at someone.
      - name: Wrestle
        numbers: {SDmg: 1 + ½ Str, MDmg: 2}
        summary: Hurting someone whom you hold.
  - name: Melee weapons
    summary: SDmg is Superficial Damage and MDmg is Mortal Damage. Each size by which your weapon is the longer gives you +1 OV and your foe −1.
    items:
      - name: Baseball bat
        numbers: {SDmg: 3 + ½ Str, MDmg: ½ Str, Size: Medium}
        summary: A wooden club.
      - name: Crowbar
        numbers: {SDmg: 2 + ½ Str, MDmg: ½ Str, Size: Medium}
        summary: An iron lever.
      - name: Flail
        numbers: {SDmg: 5 + ½ Str, MDmg: 2 + ½ Str, Size: Long}
        summary: A weight on a chain.
      - name: Great Maul
        numbers: {SDmg: 7 + ½ Str, MDmg: 3 + ½ Str, Size: Long}
        summary: A huge hammer.
      - name: Knife
        numbers: {SDmg: 1, MDmg: 2 + ½ Str, Size: Small}
        summary: A short blade.
      - name: Spear
        numbers: {SDmg: ½ Str, MDmg: 2 + ½ Str, Size: Long}
        summary: A point on a pole.
      - name: Sword (thrust)
        numbers: {SDmg: ½ Str, MDmg: 3 + ½ Str, Size: Medium}
        summary: With the point.
      - name: Sword (slash)
        numbers: {SDmg: 3 + ½ Str, MDmg: 2 + ½ Str, Size: Medium}
        summary: With the edge.
      - name: Large sword (thrust)
        numbers: {SDmg: ½ Str, MDmg: 3 + ½ Str, Size: Medium}
        summary: With the point. Below Strength 6 you have −1 OV.
      - name: Large sword (slash)
        numbers: {SDmg: 4 + ½ Str, MDmg: 5 + ½ Str, Size: Medium}
        summary: With the edge. Below Strength 6 you have −1 OV.
  - name: Ranged weapons
    summary: SDmg is Superficial Damage and MDmg is Mortal Damage. Penetration is taken off the target's armor; armor-piercing rounds add 1 to it.
    items:
      - name: Bow
        numbers: {SDmg: 1 + ½ Str, MDmg: 3 + ½ Str, Penetration: 1}
        summary: An arrow, driven by your own Strength.
      - name: Crossbow
        numbers: {SDmg: 5, MDmg: 4}
        summary: An ordinary crossbow.
      - name: Crossbow (large)
        numbers: {SDmg: 7, MDmg: 5, Penetration: 1}
        summary: A heavy crossbow.
      - name: Shuriken
        numbers: {SDmg: 1, MDmg: 1}
        summary: A throwing star.
      - name: Handgun (small)
        numbers: {SDmg: 5, MDmg: 4}
        summary: A pocket pistol.
      - name: Handgun
        numbers: {SDmg: 7, MDmg: 4}
        summary: An ordinary pistol.
      - name: Handgun (large)
        numbers: {SDmg: 10, MDmg: 6}
        summary: A heavy pistol.
      - name: Rifle
        numbers: {SDmg: 7, MDmg: 6, Penetration: 1}
        summary: A long gun.
      - name: Shotgun
        numbers: {SDmg: 14, MDmg: 5}
        summary: Gives +2 OV. Beyond 100 feet, both kinds of damage drop by 1 each 10 feet. It seldom takes armor-piercing rounds.
        rulings: At 120 feet it does 12 SDmg and 3 MDmg; the book's example prints 13.
      - name: Assault Rifle
        numbers: {SDmg: 5, MDmg: 4}
        summary: Damage is for each bullet. Bursts have −1 OV below Strength 4; full auto has −1 at Strength 4 and −2 below it.
      - name: Grenade (frag)
        numbers: {SDmg: 30, MDmg: 15}
        summary: Each yard from the blast takes off 2 SDmg and 1 MDmg. It explodes a turn after the throw.
      - name: Taser
        numbers: {Range: 35 feet, Civilian range: about 15 feet, Shots: 1}
        summary: Does no damage. A target who fails an Extremely Difficult Endurance check is helpless while the current flows.
  - name: Armor
    summary: DF (Dampening Factor) lessens SDmg, and Armor lessens MDmg. It guards only what it covers, and only the best Armor counts.
    items:
      - {name: Leather jacket, numbers: {DF: 1, Armor: 1}, summary: Everyday leather.}
      - {name: Leather (biker) armor, numbers: {DF: 2, Armor: 1}, summary: Padded riding leathers.}
      - {name: Chain mail, numbers: {DF: 3, Armor: 2}, summary: Linked metal rings.}
      - {name: Kevlar vest, numbers: {DF: 5, Armor: 4}, summary: Guards the torso.}
      - {name: SWAT team full body armor, numbers: {DF: 8, Armor: 5}, summary: Guards you from head to foot.}
