name: Combat maneuvers
summary: >-
  Fighters buy 41 special moves on top of their combat Skills. These replace both Martial Arts Skills, and the core
  Sprinting, Quick Draw, Fierce, Tough, Power Hitter and Quick Reflexes.
position: 29

rulings:
  - >-
    A maneuver bought for two bases is two lines. Each is priced by itself, stops at its own base's level, and counts
    toward that base's number of maneuvers.
  - >-
    Free levels of Power Hitter or Sprinting go to the maneuver of that name, on its highest line. They need no base
    Skill, and only a maneuver with bought levels counts toward a Skill's limit.
  - A maneuver that works on a rule which the campaign does not play with may be owned, with a warning.

kinds:
  - name: Maneuver
    plural: Maneuvers
    summary: >-
      Special moves, one a round unless they say otherwise. A combat Skill carries one maneuver for each of its levels,
      none of them higher than itself.
    pool: ability
    costs: [very-easy, easy, hard, very-hard]
    max: 6
    keyed_by_base: true

limits:
  - {id: maneuvers, name: maneuvers, of: {kinds: maneuver}, count: base, per_base: true}

replaces: {entries: [martial-arts-attack, martial-arts-defend]}

sheet:
  - {title: Maneuvers, kinds: maneuver, before: Aptitudes}

entries:
  - name: Arms of Steel
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: unarmed-combat, label: Base Skill}
    rules:
      - {needs: {test: module.grappling, text: the Grappling module},
         severity: warning, code: unusable}
    uses: {count: level, per: period}
    summary: Gain +4 in a contest to break a grapple, as the holder or the held.
    effect: Announce it ahead of your action and move. A round allows one use.
    time: Instant

  - name: Berserk
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: [unarmed-combat, close-weapons], label: Base Skill}
    uses: {count: level, per: period}
    summary: A hit this round deals 3 more Red Stars, but you defend at −3.
    effect: >-
      Announce it ahead of your action and move. The penalty lasts the whole round, hit or miss. A round allows one use.
    time: 1 round

  - name: Block
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: dodge, label: Base Skill}
    uses: {count: level, per: period}
    summary: Gain +3 against one attack with a close or thrown weapon.
    effect: >-
      You need a shield or close weapon in hand. Announce it as you defend; you keep your own attack. A round allows one
      use.
    time: Instant

  - name: Bodyguard
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: dodge, label: Base Skill}
    uses: {count: level, per: combat}
    summary: Step in front of someone and take an attack that was meant for them.
    effect: >-
      It is your action for the round, and you must be near enough to step in. It also works in a fight's free opening
      round, whoever started it.
    time: Instant

  - name: Charge
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: [unarmed-combat, close-weapons], label: Base Skill}
    uses: {count: level, per: period}
    summary: Rush a foe for a round, and your hit in the next deals 3 more stars.
    effect: >-
      The rush is your action and goes at full speed, usually two steps. You choose whether the extra stars are Red or
      Yellow.
    time: 1 round

  - name: Dark Fighting
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: [unarmed-combat, close-weapons], label: Base Skill}
    uses: {count: level, per: period}
    summary: Fight for a round with no penalty from darkness, fog or a blindfold.
    effect: It combines with whatever else you do that round.
    time: Instant

  - name: Deadly Aim - Close
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: close-weapons, label: Base Skill}
    rules:
      - {needs: {test: module.damage_charts, text: rolled damage from the Damage charts module},
         severity: warning, code: unusable}
    uses: {count: level, per: period}
    summary: Roll a close weapon's damage on two dice and keep the one you like.
    effect: Announce it before the damage roll. A round allows one use. It does nothing for a weapon with fixed damage.
    time: Instant

  - name: Deadly Aim - Ranged
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: [ranged-weapons, thrown-weapons], label: Base Skill}
    rules:
      - {needs: {test: module.damage_charts, text: rolled damage from the Damage charts module},
         severity: warning, code: unusable}
    uses: {count: level, per: period}
    summary: Roll a shot's or throw's damage on two dice and keep the one you like.
    effect: Announce it before the damage roll. A round allows one use. It does nothing for a weapon with fixed damage.
    time: Instant

  - name: Disarm - Ranged
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: [ranged-weapons, thrown-weapons], label: Base Skill}
    rating: {id: dex, name: DEX − 4, formula: dex - 4}
    uses: {count: level, per: period}
    summary: Knock a weapon from a foe's hand with a shot or throw, at −4.
    effect: It is your action for the round. The weapon lands two paces off, in a direction left to chance.
    challenge: DEX + level − 4 against the target's Dodge
    time: 1 round
    rulings: >-
      The book adds the maneuver's own level here, where others of its kind roll the base Skill. That stands as printed.
      It uses DEX even when based on Thrown Weapons.

  - name: Disarm - Unarmed/Close
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: [unarmed-combat, close-weapons], label: Base Skill}
    rating: {id: str, name: STR − 4, formula: str - 4}
    uses: {count: level, per: period}
    summary: Knock a weapon from a foe's hand at close quarters, at −4.
    effect: It is your action for the round. The weapon lands two paces off, in a direction left to chance.
    challenge: STR + level − 4 against the target's Dodge
    time: 1 round
    rulings: >-
      The book adds the maneuver's own level here, where others of its kind roll the base Skill. That stands as printed.

  - name: Double Shot
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: ranged-weapons, label: Base Skill}
    rating: {id: ranged-weapons, name: Ranged Weapons − 2, formula: rating.ranged_weapons - 2, add_level: false}
    uses: {count: level, per: period}
    summary: Fire a one-handed weapon from each hand, both at −2.
    effect: It is your action for the round. The shots can go to separate targets, and no other maneuver helps either.
    challenge: Ranged Weapons rating − 2 against each target's Dodge
    time: 1 round

  - name: Fearsome
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: [unarmed-combat, close-weapons], label: Base Skill}
    uses: {count: level, per: period}
    summary: Gain +2 to hit and 2 more Yellow Stars in your first round against a new foe.
    effect: >-
      The foe must never have met you hand to hand. Announce it ahead of your action. It combines with whatever else you
      do, once for each action.
    time: 1 round

  - name: Fierce
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: [unarmed-combat, close-weapons], label: Base Skill}
    rating: str
    uses: {count: level, per: period}
    summary: Your first hit in a fight can also frighten its victim.
    effect: >-
      Announce it as damage is dealt. Win the challenge and they carry a Blue Star for the rest of the fight. It
      combines with whatever else you do, once for each action.
    challenge: STR + level against the target's WILL
    time: Instant
    rulings: It takes the place of the Fierce Aptitude.

  - name: Flesh Wound
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: dodge, label: Base Skill}
    uses: {count: level, per: period}
    summary: Turn all the Red Stars from one attack on you into Yellow.
    effect: Announce it as soon as you hear the damage.
    time: Instant

  - name: Forceful Push
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: unarmed-combat, label: Base Skill}
    rating: {id: unarmed-combat, name: Unarmed Combat, formula: rating.unarmed_combat, add_level: false}
    uses: {count: level, per: period}
    summary: Shove a foe as far as two steps, whichever way you like.
    effect: It is your action for the round, and deals no damage.
    challenge: Unarmed Combat rating against the target's Dodge
    time: 1 round
    rulings: It does not replace the Forceful Punch Aptitude, which stays on offer.

  - name: Hardy
    kind: maneuver
    category: Martial
    cost: hard
    base: {entries: dodge, label: Base Skill}
    uses: {count: level, per: period}
    summary: Shed a Yellow Star after a fight, before Yellow Stars turn into Red.
    effect: You can spend several uses together, one for each star.
    time: Instant

  - name: Immovable
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: dodge, label: Base Skill}
    uses: {count: level, per: period}
    summary: Hold your ground when something in a fight would force you to move.
    time: Instant

  - name: Improved Bodyguard
    kind: maneuver
    category: Martial
    cost: very-hard
    base: {entries: dodge, label: Base Skill}
    at_most: bodyguard
    uses: {count: level, per: period}
    summary: Strike at once, for free, at anyone who attacks the person you guard.
    effect: >-
      The attack comes on top of your usual action, and other maneuvers can help it. It also works in a fight's free
      opening round, whoever started it.
    time: Instant
    rulings: The book calls the attack both your action and an extra one. It is extra.

  - name: Improvised Weapon
    kind: maneuver
    category: Martial
    cost: hard
    base: {entries: [unarmed-combat, close-weapons], label: Base Skill}
    rating: {id: base, name: Base Skill + 2, formula: base_rating + 2, add_level: false, when: base_rating}
    uses: {count: level, per: period}
    summary: Swing a stool, bottle or the like for +2 to hit and 2 more stars.
    effect: A hit breaks the object. The stars are Red or Yellow, as suits it.
    challenge: The base Skill's rating + 2 against the target's Dodge
    time: 1 round
    rulings: The book's challenge names only Close Weapons. It is rolled on whichever base was chosen.

  - name: Instant Reload
    kind: maneuver
    category: Martial
    cost: very-easy
    base: {entries: ranged-weapons, label: Base Skill}
    uses: {count: level, per: period}
    summary: Take a round off a reload, so that most weapons need no action.
    effect: >-
      Uses add up: two of them make a two-round reload free.
    time: Instant

  - name: Instant Stand
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: dodge, label: Base Skill}
    uses: {count: level, per: period}
    summary: Spring up from the ground and still have your move.
    effect: Announce it with your move. It combines with whatever else you do that round.
    time: Instant

  - name: Lunge
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: close-weapons, label: Base Skill}
    uses: {count: level, per: period}
    summary: Strike a foe as far as three steps beyond your weapon's reach.
    effect: >-
      Announce it with your action, while the foe is that near; the attack stands even if they then back off. You gain
      reach and no steps. It combines with whatever else you do that round.
    time: Instant

  - name: Parry
    kind: maneuver
    category: Martial
    cost: hard
    base: {entries: dodge, label: Base Skill}
    uses: {count: level, per: period}
    summary: Fend off a close or thrown weapon, and the attacker takes a Yellow Star.
    effect: >-
      You need a shield or close weapon in hand, and your defence must win. Announce it as you defend. A round allows
      one use.
    time: Instant

  - name: Peripheral Vision
    kind: maneuver
    category: Martial
    cost: very-easy
    base: {entries: dodge, label: Base Skill}
    uses: {count: level, per: period}
    summary: For one round, nobody gains the +2 for striking you from behind.
    effect: Announce it when someone first claims that bonus. It holds for what is left of the round.
    time: Instant

  - name: Power Hitter
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: [unarmed-combat, close-weapons], label: Base Skill}
    uses: {count: level, per: period}
    summary: Add one star to a hit at close quarters.
    effect: >-
      You can wait until you know that you have hit. The star has the same colour as the rest of the blow. A round
      allows one use.
    time: Instant
    rulings: It takes the place of the Power Hitter Aptitude. Free levels of that Aptitude go to this maneuver.

  - name: Precise Blow
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: [unarmed-combat, close-weapons], label: Base Skill}
    rules:
      - {needs: {test: module.combat_modifiers, text: called shots from the Combat modifiers module},
         severity: warning, code: unusable}
    uses: {count: level, per: period}
    summary: Make a called shot up close without its −2, but declare as if on WILL 1.
    effect: >-
      A hit deals the called shot's extra star. Announce it with your action. It combines with whatever else you do that
      round.
    time: 1 round

  - name: Precise Shot
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: ranged-weapons, label: Base Skill}
    rules:
      - {needs: {test: module.combat_modifiers, text: called shots from the Combat modifiers module},
         severity: warning, code: unusable}
    uses: {count: level, per: period}
    summary: Make a called shot at range without its −2, but declare as if on WILL 1.
    effect: >-
      A hit deals the called shot's extra star. Announce it with your action. It combines with whatever else you do that
      round.
    time: 1 round

  - name: Pressure Points
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: unarmed-combat, label: Base Skill}
    rating: {id: unarmed-combat, name: Unarmed Combat, formula: rating.unarmed_combat, add_level: false}
    uses: {count: level, per: period}
    summary: An unarmed hit deals 3 Blue Stars of pain and no other damage.
    effect: It is your action for the round. The stars clear once the fight has been over for 10 minutes.
    challenge: Unarmed Combat rating against the target's Dodge
    time: 1 round

  - name: Quick Draw
    kind: maneuver
    category: Martial
    cost: very-easy
    base: {entries: [close-weapons, ranged-weapons, thrown-weapons], label: Base Skill}
    uses: {count: level, per: period}
    summary: Ready a weapon at no cost in actions.
    effect: Announce it ahead of your action and move. It combines with whatever else you do that round.
    time: Instant
    rulings: It takes the place of the Quick Draw Skill, and unlike that Skill it has levels.

  - name: Quick Reflexes
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: dodge, label: Base Skill}
    facts: {Combat order when used: "{value.combat_order + 2}"}
    uses: {count: level, per: period}
    summary: >-
      Declare later in one round: your combat order is 2 higher.
    effect: Announce it ahead of your action and move. It combines with whatever else you do that round.
    time: Instant
    rulings: >-
      It takes the place of the Quick Reflexes Aptitude, and adds nothing to your standing combat order. Slow Reflexes
      still rules it out.

  - name: Running Start
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: [unarmed-combat, close-weapons], label: Base Skill}
    uses: {count: level, per: period}
    summary: Move one step further as you attack, at −1 to hit.
    effect: Announce it ahead of your action and move.
    time: Instant

  - name: Select Target
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: [ranged-weapons, thrown-weapons], label: Base Skill}
    rules:
      - {needs: {test: module.collateral_damage, text: the Collateral damage module},
         severity: warning, code: unusable}
    uses: {count: level, per: period}
    summary: A shot or throw that misses in a crowd hits nobody else.
    effect: >-
      Announce it on the miss, before anyone checks for stray hits. The GM may refuse it for a shotgun or the like.
    time: Instant

  - name: Sprinting
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: dodge, label: Base Skill}
    uses: {count: level, per: period}
    summary: Add a step to your movement in a round of combat.
    effect: >-
      Announce it ahead of your action and move. It combines with whatever else you do, and a round allows one use.
    time: 1 round
    rulings: It takes the place of the Sprinting Skill. Free levels of that Skill go to this maneuver.

  - name: Steady Shot
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: [ranged-weapons, thrown-weapons], label: Base Skill}
    uses: {count: level, per: period}
    summary: Aim for a round, and your next shot at that target is +2.
    effect: >-
      Aiming is your action. You stand still but can dodge, and the target is free to move. You can aim for several
      rounds running, at one use each. Claim the bonus when you attack.
    time: 1 round

  - name: Stunning Blow
    kind: maneuver
    category: Martial
    cost: hard
    base: {entries: unarmed-combat, label: Base Skill}
    rating: {id: unarmed-combat, name: Unarmed Combat, formula: rating.unarmed_combat, add_level: false}
    uses: {count: level, per: period}
    summary: An unarmed hit leaves a foe able only to defend next round, and a step slower.
    effect: It is your action for the round, and deals no damage.
    challenge: Unarmed Combat rating against the target's Dodge
    time: 1 round

  - name: Throw
    kind: maneuver
    category: Martial
    cost: hard
    base: {entries: dodge, label: Base Skill}
    uses: {count: level, per: period}
    summary: Dodge a close attack and hurl the attacker as far as two steps.
    effect: You pick where they go and which way they face. Announce it as you defend, with no other defensive maneuver.
    time: 1 round

  - name: Total Defense
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: dodge, label: Base Skill}
    facts: {Dodge when used: "{rating.dodge + 5}"}
    uses: {count: level, per: period}
    summary: Evade for a round at +5 to your defence, in place of the usual +2.
    effect: It is your action for the round.
    time: 1 round

  - name: Tough
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: dodge, label: Base Skill}
    uses: {count: level, per: period}
    summary: Shrug off one star from an attack.
    effect: Announce it as the damage lands. It combines with whatever else you do, and a round allows one use.
    time: Instant
    rulings: It takes the place of the Tough Aptitude.

  - name: Trick Shot
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: [ranged-weapons, thrown-weapons], label: Base Skill}
    rating: {id: base, name: Base Skill, formula: base_rating, add_level: false, when: base_rating}
    uses: {count: level, per: period}
    summary: Pull off a ricochet or other showy shot that ignores partial cover.
    effect: It is your action for the round, and whoever runs the fight must allow the stunt.
    challenge: The base Skill's rating against the target's Dodge
    time: 1 round
    rulings: The book's challenge names only Ranged Weapons. It is rolled on whichever base was chosen.

  - name: Tumble
    kind: maneuver
    category: Martial
    cost: hard
    base: {entries: dodge, label: Base Skill}
    uses: {count: level, per: period}
    summary: Roll as far as four steps across the fight, at +2 to your defence.
    effect: >-
      It is your action for the round, and you finish facing as you please. Anyone whose reach you pass through can
      attack you.
    time: 1 round

  - name: Two Fisted
    kind: maneuver
    category: Martial
    cost: easy
    base: {entries: [unarmed-combat, close-weapons], label: Base Skill}
    rating: {id: str, name: STR − 2, formula: str - 2}
    uses: {count: level, per: period}
    summary: Attack with both fists, or a one-handed weapon in each, both at −2.
    effect: It is your action for the round. The blows can go to separate targets, and no other maneuver helps either.
    challenge: STR + level − 2 against each target's Dodge
    time: 1 round
    rulings: >-
      The book adds the maneuver's own level here, where others of its kind roll the base Skill. That stands as printed.
