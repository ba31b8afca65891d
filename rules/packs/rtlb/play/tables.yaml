values: [dodge, close-weapons, ranged-weapons, thrown-weapons, unarmed-combat, library-use, sanity-check]
levels: {stat: 1}
wounded: stat

groups:
  unarmed: [unarmed-combat, martial-arts-attack]
  armed: [close-weapons, fencing]
  shots: [ranged-weapons, thrown-weapons]
  attacks: [unarmed-combat, martial-arts-attack, close-weapons, fencing, ranged-weapons, thrown-weapons]

numbers:
  - {id: cards, name: Cards wanted, default: 1, max: 5}
  - {id: wound-stars, name: Stars in this wound, default: 1, min: 1, max: 100}
  - {id: wounds, name: Wounds in all, default: 1, min: 1, max: 4}
  - {id: stars, name: The patient's stars, default: 1, min: 1, max: 18, help: For more than 18 use 18.}
  - {id: complexity, name: The armor's complexity, default: 4, max: 100, help: Listed figures are for a d6. Add 2 for a d10.}
  - {id: obstacles, name: People and things in the line of fire, max: 20, help: Count those behind the target too.}

choices:
  - name: Position
    rolls: attacks
    pick: any
    options:
      - {name: From behind, add: 2}
      - {name: Target half in cover, against: 2}
      - {name: Target evading, against: 2}
  - name: Combat modifiers
    module: combat-modifiers
    rolls: attacks
    pick: any
    options:
      - {name: Called shot, add: -2, says: {success: The hit deals one more star.}}
      - {name: Point blank, rolls: ranged-weapons, add: 2, note: A shot from within arm's reach.}
      - {name: Sneak attack, add: 2, note: "Total surprise, first round only."}
  - name: Grappling
    module: grappling
    rolls: [unarmed-combat, martial-arts-defend]
    note: Both sides of a hold defend on DEX alone. From level 3, Martial Arts Defend can grapple too.
    options:
      - name: Grab
        says:
          success: Your foe is pinned and can only try to get loose. You can drag them a step a round, and do nothing else.
      - name: Break free
        rolls: unarmed-combat
        note: Against the holder's DEX.
        says: {success: You are loose., failure: You are still held.}
  - name: Throwing a bomb
    module: area-weapons
    rolls: thrown-weapons
    note: Readying it takes a round.
    options:
      - name: At a spot
        target: 6
        says: {success: It lands where you meant it to., failure: "It misses by {margin}, in steps."}
  - name: Resisting a grenade
    module: area-weapons
    rolls: str
    options:
      - {name: Stun Grenade, target: 6, says: {success: You take only 2 Yellow Stars.}}
      - {name: Tear Gas Grenade, target: 5, says: {success: You take only 1 Blue Star a round.}}
  - name: Gambling
    module: gambling
    rolls: gamble-gaming
    note: One try a level in each period. All kinds of poker share their tries.
    options:
      - {name: Draw poker, target: 5, plus: cards, says: {success: Draw first and discard afterwards.}}
      - {name: Stud or hold 'em, target: 6, says: {success: Take a spare hidden card. Shed one before you show.}}
      - {name: Blackjack, note: Against the dealer's IQ., says: {success: Look at the dealer's hidden card.}}
  - name: Operating on a wound
    id: operation
    module: surgery-and-wounds
    rolls: surgery
    plus: [wound-stars, wounds]
    says: {success: "This wound's stars fall by {level}."}
    note: Share the stars evenly among the wounds, and roll for each. Surgery removes no Venom or Backlash.
    options:
      - {name: Head, says: {botched: The patient gives up 1 IQ or 1 WILL.}}
      - {name: Chest, says: {botched: The patient loses 1 STR.}}
      - {name: Abdomen, says: {botched: The patient gives up 1 STR or takes a level of Lightweight.}}
      - {name: Leg, says: {botched: The patient gives up 1 DEX or takes a level of Limp.}}
      - {name: Arm, says: {botched: The patient gives up 1 DEX or takes a level of Slow Reflexes.}}
  - name: Sanity checks
    module: sanity
    rolls: sanity-check
    note: Temporary SAN against the GM's number. Stars do not count, and each kind of horror is checked once.
    options:
      - {name: A shock, says: {failure: Lose 1 temporary SAN.}}
      - {name: The very worst, says: {failure: Lose 2 temporary SAN.}}

charts:
  - name: Partial armor
    module: partial-armor
    sides: setting.die
    minus: complexity
    note: Roll for each hit that you take. Luck and Unlucky can shift the die.
    bands:
      - {up_to: 0, label: Its complexity or less, name: The armor counts}
      - {label: Higher, name: The hit finds a gap}
  - name: Collateral damage
    module: collateral-damage
    rolls: shots
    after: failure
    sides: setting.die
    modulo: 2
    repeats: obstacles
    note: Roll for each person or thing in the line of fire, nearest first, until one is hit. Dodge is no help; Luck is.
    bands:
      - {up_to: 0, label: Even, name: The shot goes past}
      - {label: Odd, name: The shot hits this one, stop: true}
  - name: Triage
    module: surgery-and-wounds
    dice: 3
    plus: stars
    note: Comes before First Aid. Count 18 stars at most. Luck and Unlucky shift this roll by 4.
    bands:
      - {up_to: 20, name: 1 wound, then: wound-location}
      - {up_to: 27, name: 2 wounds, then: wound-location, repeats: 2}
      - {up_to: 33, name: 3 wounds, then: wound-location, repeats: 3}
      - {name: 4 wounds, then: wound-location, repeats: 4}
  - name: Wound location
    module: surgery-and-wounds
    dice: 2
    bands:
      - {up_to: 2, name: Head}
      - {up_to: 6, name: Chest}
      - {up_to: 8, name: Abdomen}
      - {up_to: 9, name: Left leg}
      - {up_to: 10, name: Right leg}
      - {up_to: 11, name: Left arm}
      - {name: Right arm}
  - name: Botched surgery
    module: surgery-and-wounds
    follows: operation
    after: failure
    minus: wound-stars
    note: Luck can shift this die, but Unlucky cannot.
    bands:
      - {up_to: -1, label: Below the wound's stars, name: Botched}
      - {label: Otherwise, name: No lasting harm}
  - name: Infection
    module: infection
    when: setting.die != 6
    rolls: surgery
    sides: 10
    note: The surgeon's or the patient's Luck can shift the die.
    bands:
      - {up_to: 2, name: 3 Green Stars}
      - {up_to: 4, name: 2 Green Stars}
      - {up_to: 6, name: 1 Green Star}
      - {name: No infection}
  - name: Infection
    id: infection-d6
    module: infection
    when: setting.die == 6
    rolls: surgery
    note: The surgeon's or the patient's Luck can shift the die.
    bands:
      - {up_to: 2, name: 3 Green Stars}
      - {up_to: 3, name: 2 Green Stars}
      - {up_to: 5, name: 1 Green Star}
      - {name: No infection}

weapons:
  - name: Weapons
    when: not module.damage_charts
    groups: weapons
    rolls: attacks
    shows: [Red Stars, Yellow Stars, Area]
    alternatives: {Or Red Stars: Red Stars}
  - {name: Unarmed damage, module: damage-charts, groups: unarmed-charts, rolls: unarmed}
  - {name: Close weapon damage, module: damage-charts, groups: close-weapon-charts, rolls: [armed, thrown-weapons]}
  - {name: Ranged weapon damage, module: damage-charts, groups: ranged-weapon-charts, rolls: shots}
  - {name: Creature damage, module: damage-charts, groups: creature-charts, rolls: unarmed}
  - {name: Artillery damage, module: artillery, groups: artillery, rolls: artillery-weapons}
  - name: Bombs and grenades
    module: area-weapons
    groups: bombs-and-grenades
    rolls: thrown-weapons
    shows: [Red Stars, Yellow Stars, Blue Stars]
    after: always
    note: They harm everyone in the room, wherever they land.

handling:
  feet-chart: {rolls: unarmed-combat, add: -2, why: with Unarmed Combat}
