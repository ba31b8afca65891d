name: Experienced characters
summary: >-
  Each character starts as a Rookie, Experienced or an Old Hand. Veterans have more Ability points, lower STAT limits and
  slower XP. Nobody can raise a STAT with XP.
position: 14

rulings:
  - >-
    The book's Ability pools of 55, 70 and 85 are read as 15 below, at and 15 above the campaign's own figure, so they
    follow a GM's change to it.
  - >-
    The limits on starting STATs bind STR, DEX, IQ and WILL, even for a supernatural creature. No STAT can be raised
    after creation, those of other modules included.
  - >-
    XP counts double, then at face value, then half, stepping down each time that 15 have been gained after multiplying.
    An award that crosses a step is split there. Fractions are banked, and only whole points can be spent.

pools:
  - id: ability
    name: Ability
    start: max(0, setting.ability_points + 15 * (experience.tier == "old-hand") - 15 * (experience.tier == "rookie"))
    draws_on: stat

awards:
  pool: stat
  name: XP
  rates: [2, 1, 1/2]
  first: 0 if experience.tier == "rookie" else 2 if experience.tier == "old-hand" else 1
  every: 15

kind_changes:
  stat: {after_creation: fixed}

entries:
  - name: Experience
    kind: resource
    category: Miscellaneous
    cost: 0
    required: true
    fixed: true
    options:
      - name: Tier
        choices: [{name: Rookie}, {name: Experienced}, {name: Old Hand}]
        help: >-
          A Rookie has 15 fewer Ability points and double XP. Experienced stops STATs at 5. An Old Hand has 15 more
          Ability points and half XP, and stops STR and DEX at 4, IQ and WILL at 5.
    summary: Start as a Rookie, Experienced or an Old Hand. It sets your Ability points, STAT limits and XP.
    effect: >-
      A Rookie has 55 Ability points, the usual STAT limits and double XP. An Experienced character has 70, STATs of 5
      at most and ordinary XP. An Old Hand has 85, STR and DEX of 4 and IQ and WILL of 5 at most, and half XP. With
      every 15 XP gained, your rate drops to that of the next tier.
    rulings: The book has no such entry. It records the choice of tier, costs nothing, and cannot change after creation.

traits:
  str:
    rules:
      - {when: experience.tier == "experienced", needs: {test: level <= 5, text: a level of 5 at most},
         code: level, stage: creation, message: An Experienced character starts with STR 5 at most.}
      - {when: experience.tier == "old-hand", needs: {test: level <= 4, text: a level of 4 at most},
         code: level, stage: creation, message: An Old Hand starts with STR 4 at most.}
  dex:
    rules:
      - {when: experience.tier == "experienced", needs: {test: level <= 5, text: a level of 5 at most},
         code: level, stage: creation, message: An Experienced character starts with DEX 5 at most.}
      - {when: experience.tier == "old-hand", needs: {test: level <= 4, text: a level of 4 at most},
         code: level, stage: creation, message: An Old Hand starts with DEX 4 at most.}
  iq:
    rules:
      - {when: experience.tier == "experienced", needs: {test: level <= 5, text: a level of 5 at most},
         code: level, stage: creation, message: An Experienced character starts with IQ 5 at most.}
      - {when: experience.tier == "old-hand", needs: {test: level <= 5, text: a level of 5 at most},
         code: level, stage: creation, message: An Old Hand starts with IQ 5 at most.}
  will:
    rules:
      - {when: experience.tier == "experienced", needs: {test: level <= 5, text: a level of 5 at most},
         code: level, stage: creation, message: An Experienced character starts with WILL 5 at most.}
      - {when: experience.tier == "old-hand", needs: {test: level <= 5, text: a level of 5 at most},
         code: level, stage: creation, message: An Old Hand starts with WILL 5 at most.}
