module: alchemy
craft: alchemy
power: mana
cast: spell
highest_level: 6

fluids:
  str: {name: Aqua Vitae}
  dex: {name: Dragon's Milk}
  iq: {name: Aether}
  will: {name: Sanctified Blood}
  psi: {name: Yggdrasil Sap}
  mana: {name: Phlogiston}
  san: {name: Crocodile Tears}
any_fluid: {name: Quicksilver, points: 3}
plain_fluid: {name: Distilled Water}

agents:
  aptitude: {name: Manna}
  maneuver: {name: Moliço Enki}
  handicap: {name: Ground Bezoar Stone}
  psionic: {name: Airborne Volcanic Ash}
  skill: {name: Giant Squid Ink}
  spell: {name: Ground Wormwood}
  supernatural: {name: Stellar Dust}

domains:
  Influence: {name: Fruit of the Datura Plant}
  Information: {name: Ectoplasm}
  Item Manipulation: {name: Golden Apples of Hesperides}
  Martial: {name: Dried Pokari Sweat}
  Medical: {name: Phoenix Egg}
  Miscellaneous: {name: Mandrake Root}
other_domain: Miscellaneous  # Assumed: the book has only these six categories.

extra_points: 1
least_minutes: 5
minutes_a_point: 5
least_points: 2
brewing_minutes: 5

# A spell that is not listed takes 1 MANA or more, and its potion lasts as long as the brewer chooses.
spells:
  communicate-with-spirit: {least: 4, minutes: level + cost}
  direct-damage-red: {least: 3 if level < 3 else 2 if level < 5 else 1}
  direct-damage-yellow: {least: 3 if level < 3 else 2 if level < 5 else 1}
  fumble: {most: 1}
  healing-spell: {least: 2 if level < 4 else 1}
  identify: {most: level}
  invisibility: {minutes: level * cost}
  light: {most: 1, minutes: 5 * level}
  minor-curse: {least: 2, most: 2}
  mystically-skilled: {least: 2}
  port: {least: "max(1, 7 - level)", most: "max(1, 7 - level)"}
  remove-enchantment: {most: level}
  sense-magic: {most: level}
