values: [initiative, awareness, offensive-brawl, stay-conscious-sdmg, stay-conscious-pdmg]
untargeted: initiative
value_groups: attacks
levels: {attribute: 2}
wounded: attribute

groups:
  close: [offensive-brawl, melee/offensive-value, wrestling/offensive-value]
  ranged: [firearms, throw]
  attacks: [offensive-brawl, melee/offensive-value, wrestling/offensive-value, firearms, throw]

numbers:
  - {id: dodge, name: Target's dodge and shield, max: 100, help: "Passive or Full Dodge, or 0 for a still target."}
  - {id: feet, name: Feet to the target}
  - {id: yards, name: Yards from the blast}

choices:
  - name: DV by size
    id: size
    rolls: attacks
    plus: dodge
    options:
      - {name: Side of a barn, target: 8}
      - {name: Car, target: 9}
      - {name: Adult, target: 13}
      - {name: Child, target: 14}
      - {name: Lamp, target: 16}
      - {name: Head, target: 19}
      - {name: Beer can, target: 20}
      - {name: Baseball, target: 24}
      - {name: Insect, target: 28}
  - name: Range
    rolls: ranged
    note: A strong enough scope, and an action spent aiming, cancel a penalty.
    options:
      - {name: Up to 3 feet, add: 3}
      - {name: 4–10 feet, add: 2}
      - {name: 11–50 feet, note: Standard range.}
      - {name: 51–100 feet, add: -3}
      - {name: 101–300 feet, add: -7}
  - name: Called shot
    rolls: attacks
    note: Take the DV from the size of the part that you aim at.
    options:
      - {name: Super vital, times: {SDmg: 2, MDmg: 2}, note: "Head, heart or spine."}
      - {name: Vital, times: {SDmg: 3/2, MDmg: 3/2}, note: Lungs or throat.}
      - {name: Sensitive, times: {SDmg: 3/2}, note: Groin or kneecap.}
  - name: Aiming
    rolls: ranged
    options:
      - {name: For one action, add: 1}
      - {name: For two actions, add: 2}
  - name: Weapon size
    rolls: [offensive-brawl, melee/offensive-value]
    note: The sizes are Small, Medium and Long.
    options:
      - {name: Two sizes longer, add: 2}
      - {name: One size longer, add: 1}
      - {name: One size shorter, add: -1}
      - {name: Two sizes shorter, add: -2}
  - name: Automatic fire
    rolls: firearms
    options:
      - {name: Burst of three, id: burst, add: "-(strength < 4)", note: −1 below Strength 4.}
      - name: Full auto over 90°
        id: full-auto
        add: -(strength < 5) - (strength < 4)
        says: {failure: One bullet still hits if the total is at least half the DV.}
        note: −1 at Strength 4, −2 below. Takes the whole turn, with no called shot.
      - name: Full auto over 180°
        id: wide-auto
        add: -(strength < 5) - (strength < 4)
        says: {failure: One bullet still hits if the total is at least half the DV.}
        note: As over 90°, with fewer hits.
  - name: Circumstances
    rolls: attacks
    pick: any
    options:
      - name: Off hand
        add: (round(precision / 2) - precision) * (ambidextrous < 1)
        note: Half of Precision, unless Ambidextrous.
      - name: Two weapons at once
        rolls: [melee/offensive-value, firearms, throw]
        add: max(round(level / 2) - level, (dual_wield > 0) * (level - 1) - level)
        note: Half of the skill, or −1 at worst with Dual Wield. Roll each attack.
      - {name: Quick reload, rolls: firearms, add: -2}
      - {name: Thrown explosive, rolls: throw, says: {failure: "It lands off by {margin} × 2 feet."}}

charts:
  - name: Bullets of a burst
    dice: 0
    follows: burst
    after: success
    note: Each bullet does its damage separately.
    bands:
      - {up_to: 1, name: 1 bullet hits}
      - {up_to: 4, name: 2 bullets hit}
      - {name: 3 bullets hit}
  - name: Bullets over 90°
    dice: 0
    follows: full-auto
    after: success
    bands:
      - {up_to: 0, name: 1 bullet hits}
      - {up_to: 2, name: 2 bullets hit}
      - {up_to: 4, name: 3 bullets hit}
      - {up_to: 6, name: 4 bullets hit}
      - {name: 5 bullets hit}
  - name: Bullets over 180°
    dice: 0
    follows: wide-auto
    after: success
    bands:
      - {up_to: 2, name: 1 bullet hits}
      - {up_to: 4, name: 2 bullets hit}
      - {name: 3 bullets hit}

weapons:
  - {name: Unarmed attacks, groups: unarmed-attacks, rolls: [offensive-brawl, wrestling], shows: [SDmg, MDmg, Size]}
  - {name: Melee weapons, groups: melee-weapons, rolls: [melee/offensive-value, throw], shows: [SDmg, MDmg, Size]}
  - {name: Ranged weapons, groups: ranged-weapons, rolls: ranged, shows: [SDmg, MDmg, Penetration]}

reads: {½ Str: value.half_strength}

handling:
  large-sword-thrust: {add: -1, when: strength < 6, why: below Strength 6}
  large-sword-slash: {add: -1, when: strength < 6, why: below Strength 6}
  taser: {}  # Listed so that its summary is printed.
  shotgun: {add: 2, falls: {by: feet, beyond: 100, each: 10, less: {SDmg: 1, MDmg: 1}}}
  grenade-frag: {after: always, falls: {by: yards, less: {SDmg: 2, MDmg: 1}}}
