module: magic-items
mana: mana
minutes_per_mana: 1
lasts: Until the game period ends

methods:
  - {name: Abilities, spell: enchant-item-basic-abilities, style: lends, mana: level * cost,
     kinds: [skill, aptitude, maneuver, supernatural]}
  - {name: Spells, spell: enchant-item-spells, style: casts, mana: level + cost, kinds: spell}
  - {name: Curses, spell: enchant-item-curse-item, style: curses, mana: level, kinds: handicap}

seals:
  - {name: Persistence, spell: enchantment-persistence, lasts: Until it is used up,
     mana: 5, points: 2, target: 7, minutes: 15}
  - {name: Permanence, spell: enchantment-permanence, lasts: For ever,
     mana: 9, points: 4, target: 9, minutes: 30, unlimited: true}

guards:
  - {name: Hidden, spell: hide-enchantments, minutes: 1, summary: Each MANA makes Identify 1 harder.}
  - {name: Locked, spell: lock-enchantments, minutes: 1, summary: Each MANA makes Remove Enchantment 1 harder.}

least_mana:
  communicate-with-spirit: 4
  direct-damage-red: 3 if level < 3 else 2 if level < 5 else 1
  direct-damage-yellow: 3 if level < 3 else 2 if level < 5 else 1
  healing-spell: 2 if level < 4 else 1
  mystically-skilled: 2
  port: max(1, 7 - level)
most_mana:
  identify: level
  remove-enchantment: level
  sense-magic: level
  hide-enchantments: level
  lock-enchantments: level
