# A table given by its title alone is the cheat sheet's (printing.yaml) or the roller's (tables.yaml).
chapters:
  - name: Rolls
    topics:
      - name: Making a roll
        summary: Three dice on top of an attribute and a skill.
        keywords: [roll dice, succeed, dice, 3D6, check, test, skill check, CV, combined value, varied, consistent,
                   incursion die, VRS, CRS, dice work, skills work, rolls work, success, basics]
        text:
          - >-
            Add an attribute to a skill, then add three six-sided dice. You succeed if the total reaches the target. One of
            the three, the Incursion Die, must look different from the others.
          - Routine work that you are good at, with time to spare, needs no roll.
        tables: [Rolling]
      - name: Target numbers
        summary: How hard a task is, from 8 to 28.
        keywords: [need to roll, difficulty, DC, TN, how hard, task, GM, number to beat]
        text:
          - >-
            The GM picks a target from this scale, and may add a penalty for bad conditions or a bonus for extra care.
            A near miss can mean that the job only takes longer.
        tables: [Difficulty]
      - name: Unskilled rolls
        summary: Trying something that you never learned.
        keywords: [dont have the skill, untrained, no skill, default, without the skill, improvise, lack]
        text:
          - >-
            The GM decides whether you may try at all: anyone can throw a ball, and nobody guesses their way through
            quantum mechanics. If you may, the skill counts as 0, and the GM can add a penalty.
          - An attribute counts twice only where no skill applies, as in arm wrestling.
      - name: Rolling a 3
        summary: Botches, and the recovery roll.
        keywords: [critical, fumble, botch, triple ones, automatic failure, recovery roll, second chance, "18",
                   roll badly, bad roll, fail, critical hit]
        text:
          - Three 1s always fail, and three 6s always succeed. The GM may make the failure a botch, with worse results.
          - >-
            On a Consistent roll with plenty of time, the GM may treat a 3 as a complication and allow a recovery roll to
            deal with it. The patient then mends slowly instead of dying on the table.

  - name: Characters
    topics:
      - name: What attribute levels mean
        summary: 3 is average, 6 exceptional and 10 the human limit.
        keywords: [stat, score, normal person, how good, stats mean, numbers mean, attributes work]
        tables: [What an attribute means]
      - name: What skill levels mean
        summary: 1 is a novice, 5 a professional and 9 a genius.
        keywords: [rank, training, how good, expert, master]
        tables: [What a skill level means]
      - name: Will Reserve
        summary: A rare push when everything depends on it.
        keywords: [willpower, WR, hero point, second wind, determination]
        text:
          - >-
            Spend a point to do one of these. A point returns only after a month or two of real rest, or a great
            victory. Having none left does you no harm.
        tables:
          - title: A point of Will Reserve
            rows:
              - [Set a goal, "For up to a day, each attribute and skill is 2 higher when it serves that goal. Turning aside takes a Discipline roll."]
              - [Shake it off, Remove all your SDmg.]
              - [Recharge, Refill your Numina Reserve.]
      - name: Regaining and investing Numina
        summary: How the fuel for powers comes back, and when it does not.
        keywords: [magic work, cast a spell, mana, magic, spell, power, invested, INR, sustain, maintain, upkeep,
                   recharge, summon, rest, powers work, cast]
        text:
          - >-
            Some powers, such as a summoning, are paid for by investing Numina. Others, such as invisibility, are paid for
            as long as you keep them up. Only the second sort stops the rest of your Numina Reserve from returning.
        tables: [Numina]

  - name: Fights
    topics:
      - name: Turns and actions
        summary: Who acts when, how often, and how far they move.
        keywords: [fight, fight work, combat work, combat, battle, initiative, order, round, who goes first, my turn,
                   delay, move, run, flee, start a fight, run away, escape, how far, speed]
        text:
          - >-
            An action is about what you could do in six seconds: one good attack, or getting into a car. If two people act
            together and only one can succeed, both roll, and both actions are spent.
        tables: [A turn of six seconds]
      - name: Attacking and dodging
        summary: Offensive Value against Defensive Value.
        keywords: [attack, fight, dodge, hit, to hit, shoot, punch, defend, evade, OV, DV, EV, armor class, AC,
                   helpless, immobile, OSHT, combat, hit someone, stab, miss, avoid being hit]
        text:
          - >-
            A target's Defensive Value starts from its size, which is 13 for an adult. Someone who is unaware of the
            attack, or not moving, adds no dodge to that.
        tables: [Attack and defence, DV by size]
      - name: Range and aiming
        summary: What distance and a steady aim do to a shot.
        keywords: [gun, bow, sniper, scope, point blank, feet, shoot, shoot a gun, guns work, far away]
        text: You stand still while you aim. The bonus is for your next shot.
        tables: [Range, Aiming]
      - name: Called shots
        summary: Aiming at a weak spot, and two optional rules for it.
        keywords: [headshot, head, vitals, hit location, critical hit, lucky shot, near miss]
        text:
          - >-
            Name the spot before you roll. It is a smaller target and so harder to hit: a head has DV 19 where the whole
            person has 13. Blasts and full auto cannot be called.
        tables: [Called shot, "Called shots: optional rules"]
      - name: Parrying and shields
        summary: Blocking a blow instead of dodging it.
        keywords: [block, deflect, buckler, shield bonus, twice as strong, sword, defend, parry]
        text:
          - >-
            A parry works out your dodge from Precision and Melee or Brawl, in place of Reflexes and Evade. Bare hands
            seldom stop a blade. The limit on strength is a guideline, for the GM to apply where it makes sense.
          - >-
            A shield raises your Defensive Value and not your dodge, so it is worth the same in a Full Dodge. A heavy one
            gets in the way of athletic feats.
        tables: [Parrying and shields]
      - name: Ganging up
        summary: Each further attacker makes a target easier to hit.
        keywords: [outnumbered, flank, surround, mob, several attackers, multiple attackers]
        text:
          - >-
            Count the people who have attacked one target this turn, whether they shoot or swing. The first brings no
            penalty, and nobody counts twice. So let the quick go first and the heavy hitter last.
        tables: [Ganging up]
      - name: Grabs, tackles and leg sweeps
        summary: Getting hold of someone, or putting them on the ground.
        keywords: [grapple, trip, knock down, prone, takedown, charge, free swing]
        text:
          - >-
            Once a grab lands, you can start wrestling at once, or risk a tackle for its damage. After a tackle you may
            stay on top and wrestle, or roll clear. The GM can change the damage for hard or soft ground.
        tables: ["Grabs, tackles and sweeps"]
      - name: Wrestling
        summary: Break free, restrain or harm.
        keywords: [grapple, hold, pin, choke, escape, restrained, subdue, arrest]
        text:
          - >-
            On your action, choose one of the three. A wide win at breaking free may throw your opponent. If you both
            want to let go, you just do. An attack from outside that misses may well hit the other wrestler.
        tables: [Wrestling]
      - name: Weapon size, off hand and reloading
        id: weapon-handling
        summary: Smaller things that change an attack.
        keywords: [reach, dual wield, two weapons, left hand, reload, grenade, explosion, ammo, out of bullets]
        text: >-
          A reload that is not built for speed takes a whole action. Two weapons used at once must attack the same
          target, unless your Dual Wield allows several.
        tables: [Weapon size, Circumstances]
      - name: Automatic fire
        summary: Bursts and full auto, and how many bullets hit.
        keywords: [machine gun, assault rifle, SMG, spray]
        tables: [Automatic fire, Bullets of a burst, Bullets over 90°, Bullets over 180°]

  - name: Harm and healing
    topics:
      - name: Damage and armor
        summary: Superficial, psychic and mortal damage, and what lessens each.
        keywords: [damage, get hurt, die, hit points, HP, health, hurt, injury, death, dying, dead, armour, SDmg, MDmg,
                   PDmg, penetration, take damage, get hit, armor work, armour work, damage work, killed, wounds,
                   fight]
        text: Armor guards only what it covers. If you have two kinds, only the better counts.
        tables: [Damage]
      - name: Wound penalty
        summary: −1 for every 5 SDmg and PDmg.
        keywords: [pain, injured, hurt, minus, ignore pain]
        text: It applies to most things that pain could spoil, as the GM sees fit.
        tables: [Wound penalty]
      - name: Staying conscious
        summary: The roll at every 10 damage, and waking up.
        keywords: [knockout, knocked out, unconscious, faint, pass out, stun, wake, wake up]
        text: >-
          If you fail, you can take 1 MDmg to roll again at +15. Success keeps you up for one more turn. Nothing lessens
          that MDmg, and it brings no SDmg.
        tables: [Staying conscious]
      - name: Healing
        summary: How long each kind of damage lasts.
        keywords: [heal, recover, rest, doctor, medic, hospital, first aid, cure, get better, heal someone,
                   health back, bleeding, bandage]
        tables: [Healing]
      - name: Falling
        summary: Damage by the storey, and what Break-fall saves.
        keywords: [fall, drop, height, jump off, cliff, roof, story, Break-fall]
        text: >-
          The first storey does 1 MDmg, the second 2 more, the third 3 more, and so on. The GM can change this to suit
          the scene.
        tables: [Falling]
      - name: Breaking things
        summary: The armor of doors, walls and cars, and the damage that breaks them.
        keywords: [object, smash, destroy, break down, kick in, inanimate, vehicle, hardness, door, break a door]
        text: >-
          SDmg does nothing to a thing that is listed with MDmg. For something large, the figure breaks only the part
          that is hit. The GM allows for thickness, and for whether the weapon suits the job.
        tables: [Objects]
