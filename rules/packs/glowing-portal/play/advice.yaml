supplies:
  - {entries: numina, used_by: {kinds: power, entries: power}, lacking: no power for it to fuel}

weapons:
  - skill: melee
    items: [knife, baseball-bat, crowbar, flail, great-maul, spear, sword-slash, sword-thrust, large-sword-slash,
      large-sword-thrust]
    subjects: {Swords: [sword-slash, large-sword-slash], Pole arms: spear}
  - skill: firearms
    items: [handgun, handgun-small, handgun-large, rifle, shotgun, assault-rifle, taser, bow, crossbow, crossbow-large]
    subjects:
      Common firearms: [handgun, handgun-small, handgun-large, rifle, shotgun]
      Assault weapons: assault-rifle
      Bows/crossbows: [bow, crossbow, crossbow-large]
  - {skill: throw, items: [knife, shuriken, spear, grenade-frag], optional: true}
# Things that are as much tools as weapons raise no question by themselves.
everyday: [baseball-bat, crowbar, knife]

supernatural:
  - {kinds: power, entries: [numina, power]}
