supplies:
  - {entries: numina, used_by: {kinds: power, entries: power}, lacking: no power for it to fuel}

weapons:
  - skill: melee
    items: [baseball-bat, crowbar, flail, great-maul, knife, spear, sword-slash, sword-thrust, large-sword-slash,
      large-sword-thrust]
  - skill: firearms
    items: [bow, crossbow, crossbow-large, handgun-small, handgun, handgun-large, rifle, shotgun, assault-rifle, taser]
  - {skill: throw, items: [shuriken, grenade-frag, knife, spear], optional: true}
# Things that are as much tools as weapons raise no question by themselves.
everyday: [baseball-bat, crowbar, knife]
