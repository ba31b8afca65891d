name: High magic
summary: Mages improvise. The one Skill Magical Effect takes the place of the Magic module's thirty spells.
position: 51
requires: magic

rulings:
  - >-
    Only the Magic module's own spells are withdrawn. Its handicaps, Skills and Familiar stay, and so do the spells of
    Magic items and Voodoo. Alchemy ID cannot be held, because it needs the Alchemy spell.

replaces: {kinds: spell, modules: magic}

entries:
  - name: Magical Effect
    kind: skill
    category: Miscellaneous
    cost: hard
    rating: will
    rules:
      - needs: {any: [mana, blood-magic, draw-power-from]}
        when: not module.sanity or cannot_use_san_for_mana or no_sanity_loss
        code: unusable
        severity: warning
        message: With MANA 0 and no way to raise any, this character can cast only on MANA that someone else provides.
      - {needs: {none: [magic-resistance]}, code: unusable, severity: warning,
         message: Nobody with Magic Resistance can cast spells.}
    facts: {MANA: "Set by the GM, at least 1"}
    summary: Describe any feat of magic and will it to happen.
    effect: >-
      The GM names its MANA, time and target number, with the ordinary spells as a guide. A great feat may take the MANA
      of several people.
    challenge: WILL + level against a number that the GM sets
    time: Set by the GM
    rulings: The book calls it a Skill, so it is listed with them. It is cast like a spell and needs MANA like one.
