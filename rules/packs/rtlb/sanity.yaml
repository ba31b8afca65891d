name: Sanity
summary: Adds the SAN STAT, which horrors wear down until a character goes mad.
position: 60

rulings:
  - SAN 4 is free. The points gained by starting lower go to the STAT pool and count toward neither handicap limit.
  - >-
    A Sanity Check is temporary SAN against a target number, and stars do not lower it. A failure usually costs 1
    temporary SAN. One sort of horror is checked only once, but Hideous Visage and Dread Fear return each period.
  - >-
    At 0 temporary SAN a character is insane until the period ends, and can use only Martial Skills and Combat
    Maneuvers. At 0 permanent SAN the character cannot be played.
  - >-
    After a session with a bout of insanity, the character loses 1 SAN or gains a Dread Fear, delusion, Aversion or
    Compulsion at the level of their SAN; after several bouts, both. The GM records it as an adjustment, after any XP
    is spent, and it earns no points.
  - SAN stops at 6, also for a supernatural creature, whose Aptitude frees only the four base STATs.

curves:
  - {name: Sanity, kinds: stat, total: "table(level - 1, -18, -9, -3, 0, 3, 9)"}

values:
  - name: Sanity Check
    group: defences
    formula: san
    capped: true
    summary: Your side of a check at full SAN. Take off any temporary SAN that you have lost, but not your stars.
  - id: mana-from-san
    name: MANA from temporary SAN
    group: other
    hide_zero: true
    summary: Each MANA costs 2 temporary SAN, and at 0 you go insane. Giving up 1 permanent SAN buys 2 more.

bonuses:
  - to: mana-from-san
    name: Half of SAN
    add: floor(san / 2)
    when: module.magic and not cannot_use_san_for_mana and not no_sanity_loss

entries:
  - name: SAN
    kind: stat
    cost: sanity
    default: 4
    start: 4
    summary: "Sanity: how much horror you can take in one period. Ordinary people have 4."
    effect: >-
      Each period refills your temporary SAN to this level, and stars never lower it. At 0 you are insane until the
      period ends, with only Martial Skills and Combat Maneuvers. That later costs 1 SAN or a new handicap at the level
      of your SAN, and both if it happens twice in a session. Where there is magic, 2 temporary SAN buy 1 MANA, and 1
      permanent SAN buys 2.
    rulings: Starting below 4 gives points to the STAT pool. They count toward neither handicap limit.

  # Handicaps

  - name: Cannot Use SAN For MANA
    kind: handicap
    category: Item Manipulation
    cost: 1
    needs_modules: magic
    summary: You cannot trade sanity of either sort for MANA.
    time: Instant

  - name: Dread Fear
    kind: handicap
    category: Influence
    cost: easy
    subject: What you dread
    examples: [Coyotes, Deep water, Mirrors]
    facts: {Check at full SAN: "{value.sanity_check - level} against 5"}
    summary: Meeting the thing you dread may cost you 1 temporary SAN, once in each period.
    effect: Check at the period's first meeting with it. Extremely Stable helps, as with any Sanity Check.
    challenge: Your temporary SAN − level against 5
    time: Instant

  - name: Hideous Visage
    kind: handicap
    category: Influence
    cost: easy
    review: It is meant for monsters, so a player needs the GM's approval.
    uses: {count: 1, per: onlooker each period, name: Checks}
    facts: {Target for onlookers: "{4 + level}"}
    summary: The sight of you may cost others 1 temporary SAN.
    effect: Wear a badge with your looks and the target number. The GM may call for Fright Checks in its place.
    challenge: Each onlooker's Sanity Check against 4 + level
    time: Instant
    rulings: It forces a check in every period as its entry says, although other horrors are checked only once.

  # Skills

  - name: Meditation
    kind: skill
    category: Influence
    cost: hard
    rating: iq
    uses: {count: 1, per: period}
    summary: Sit quietly to win back 1 temporary SAN, up to your SAN.
    effect: You may chant, but not communicate or do anything else. An interruption means starting again.
    challenge: IQ + level against your own temporary SAN
    time: 7 minutes

  - name: Psychoanalysis
    kind: skill
    category: Influence
    cost: easy
    rating: iq
    uses: {count: 1, per: patient each session}
    summary: Free someone from a Dread Fear, delusion, Aversion or Compulsion until the period ends.
    effect: The patient always resists, and cannot be yourself. A failure also spends the attempt.
    challenge: >-
      IQ + level against the patient's WILL + Stoic + the handicap's level; for a Dread Fear, against their temporary
      SAN + its level
    time: 10 minutes
    rulings: It takes the place of the ordinary Psychoanalysis, at the same price.

  # Aptitudes

  - name: Extremely Stable
    kind: aptitude
    category: Influence
    cost: hard
    rating: san
    bonuses: {to: sanity-check, add: level}
    summary: Your Sanity Checks are one higher a level.
    effect: It gives no more SAN to lose, so 0 still means insanity. Where Fright Checks stand in, it adds to those.
    challenge: Your temporary SAN + level in a Sanity Check
    time: Instant

  - name: Functional Insanity
    kind: aptitude
    category: Item Manipulation
    cost: hard
    facts: {Penalty while insane: "{max(0, 5 - level)}"}
    summary: You keep all your abilities while insane, at a penalty that shrinks with each level.
    effect: Insanity's other costs remain, and you must still play it or risk a psychotic episode.
    time: Instant
    rulings: The penalty is 5 less its level and stops at 0, so level 6 gives no bonus.

  - name: Insane Effort
    kind: aptitude
    category: Item Manipulation
    cost: 2
    facts: {For +1: 2 temporary SAN, For +2: 1 permanent SAN}
    summary: Burn sanity for a bonus to one challenge.
    effect: You may pay several times over, but all bonuses together stop at +6.
    time: Instant
    rulings: A +1 costs 2 temporary SAN as its entry says, although the weird science chapter once asks for 1.

  # Psionic Abilities

  - name: Disguise True Nature
    kind: psionic
    category: Information
    cost: easy
    needs_modules: psionics
    at_most: hideous-visage
    facts:
      Hideous Visage while on: "{hideous_visage - level}"
      Psionic challenges while on: "−1"
    summary: Pass for human, hiding one level of Hideous Visage for each level of this.
    effect: >-
      The human face is always the same one, and See Through Disguise cannot pierce it. Switch it on and off as you
      like. While it is on, your psionic challenges are at −1.
    time: Instant

  - name: Heal Sanity
    kind: psionic
    category: Influence
    cost: hard
    needs_modules: psionics
    rating: psi
    uses: {count: 1, per: target each period}
    summary: Give 1 temporary SAN back to anyone, yourself included.
    effect: It cannot pass their permanent SAN. They always resist, and a failure also spends the attempt.
    challenge: PSI + level against the target's temporary SAN
    time: 5 minutes

  - name: Send Horrific Vision
    kind: psionic
    category: Martial
    tags: backlash
    cost: easy
    needs_modules: psionics
    rating: psi
    facts: {Red Stars of Backlash: "{1 + prone_to_backlash}"}
    summary: Show someone a horror that costs them 1 temporary SAN. Causes Backlash.
    challenge: PSI + level against the target's WILL
    time: Instant
