supplies:
  - entries: [mana, blood-magic, draw-power-from]
    used_by: {kinds: spell, entries: [alchemy, magical-effect]}
    lacking: no spell to spend MANA on
  - {entries: psi, used_by: {kinds: psionic}, lacking: no psionic ability}

weapons:
  - skill: close-weapons
    items: [axe, blackjack, brass-knuckles, club, crowbar, knife-long, knife-short, mace, rock, spear, staff, sword-broad,
      sword-two-handed]
  - {skill: fencing, items: sword-fencing}
  - {skill: ranged-weapons, items: [bow-arrow, crossbow, handgun, large-gun]}
  - skill: thrown-weapons
    items: [axe, grenade, knife-long, knife-short, rock, spear, simple-grenade, stun-grenade, tear-gas-grenade]
# Things that are as much tools as weapons, or that need no skill, raise no question by themselves.
everyday: [brass-knuckles, crowbar, knife-short, rock, staff]
