supplies:
  - entries: [mana, blood-magic, draw-power-from]
    used_by: {kinds: spell, entries: [alchemy, magical-effect]}
    lacking: no spell to spend MANA on
  - {entries: psi, used_by: {kinds: psionic}, lacking: no psionic ability}

weapons:
  - skill: close-weapons
    items: [knife-long, club, knife-short, staff, axe, blackjack, brass-knuckles, crowbar, mace, spear, sword-broad,
      sword-two-handed, rock]
  - {skill: fencing, items: sword-fencing}
  - {skill: ranged-weapons, items: [handgun, large-gun, crossbow, bow-arrow]}
  - skill: thrown-weapons
    items: [knife-short, knife-long, axe, spear, rock, grenade, simple-grenade, stun-grenade, tear-gas-grenade]
# Things that are as much tools as weapons, or that need no skill, raise no question by themselves.
everyday: [brass-knuckles, crowbar, knife-short, rock, staff]

supernatural:
  - {kinds: spell, entries: [mana, familiar, alchemy-id, blood-magic, draw-power-from, magical-effect]}
  - {kinds: psionic, entries: [psi, resist-backlash]}
  - {kinds: supernatural, entries: supernatural-creature}
