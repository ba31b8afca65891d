# A table given by its title alone is the cheat sheet's (printing.yaml) or the roller's (tables.yaml).
chapters:
  - name: Challenges
    topics:
      - name: Making a challenge
        summary: How to find out whether you succeed.
        keywords: [roll dice, succeed, roll, dice, check, test, skill check, tie, bonus, penalty, modifier, opposed,
                   contest, hidden, dice work, skills work, rolls work, success, fail, dont have the skill, untrained,
                   basics]
        text:
          - >-
            When the outcome is in doubt, you add one die to your Ability Rating, and the other side adds one die to
            the target number. The higher total wins. If both the numbers and the dice are equal, roll again.
          - >-
            You need an ability to try it. The exceptions are Dodge, Close Weapons, Ranged Weapons, Thrown Weapons,
            Unarmed Combat and Library Use, which anyone can try on the STAT alone.
        tables: [A challenge]
      - name: Target numbers
        summary: How hard a task is, from Very Easy to Nearly Impossible.
        keywords: [need to roll, difficulty, DC, TN, how hard, task, GM, bare STAT, easy, average, climbing, jumping,
                   research, number to beat]
        text:
          - >-
            When no rule gives a target number, the GM picks one from this scale. A die is added to it, as to any
            target. 5 suits an everyday task.
          - >-
            Prefer an ability to a bare STAT: Dodge rather than DEX, Stoic rather than WILL. If a character would
            probably just know the answer, give it with no roll.
        tables:
          - Difficulty
          - title: Tasks of each difficulty
            rows:
              - [Very Easy, "Jump a gap of 3 feet. Look up common knowledge."]
              - [Average, "Climb a 10-foot wire fence. Look up something obscure."]
              - [Difficult, "Leap clear of a car. Look up something very obscure."]
              - [Very Difficult, "Catch an arrow unhurt. Find out what nobody knows."]
              - [Nearly Impossible, "Kick down a brick wall. Explain the universe."]
      - name: Fright Checks
        summary: Keeping your nerve when something terrifies you.
        keywords: [fear, afraid, scared, terror, horror, courage, morale, panic, monster, Intimidate]
        text:
          - >-
            A GM calls for a Fright Check in a game without Sanity, or when a scare is too small to cost any. It runs as
            if someone used Intimidate on you, so your figure is the one that your sheet gives Against Intimidate.
          - If you fail, act out the fear.
        tables: [Fright Check]
      - name: Playing without dice
        summary: Two ways to settle a challenge with no roll.
        keywords: [diceless, no dice, no roll, die size, d6, d10, random]
        text:
          - >-
            The GM chooses the die. A d10 is usual, a d6 makes skill count for more, and anything outside 6 to 12 sides
            works badly. A game can also do without dice, in either of these ways.
        tables:
          - title: With no dice
            rows:
              - [The GM decides, "You succeed if your rating reaches the target number. A GM settles every challenge between two players."]
              - [The numbers decide, "The higher number always wins, and a tie goes to whoever is acting."]

  - name: Characters
    topics:
      - name: What STAT levels mean
        summary: 2 is average, and 6 is the best that a human can be.
        keywords: [attribute, score, strength, dexterity, intelligence, willpower, STR, DEX, IQ, WILL, normal person,
                   stats work]
        text:
          - >-
            STR is muscle, DEX is speed and coordination, IQ is brains and WILL is grit. Each runs from 1 to 6. An
            ordinary person has 2 in all four.
        tables: [What a STAT means]
      - name: What ratings mean
        summary: 5 is an amateur, and 7 a professional.
        keywords: [skill level, ability rating, how good, expert, master, total, numbers mean]
        text:
          - >-
            An Ability Rating is a STAT plus your level in the ability, so talent and training count alike: DEX 6 with
            level 1 shoots as well as DEX 2 with level 5. A human's rating stops at 12, or 18 with bonuses.
        tables: [What a rating means]
      - name: History and hooks
        summary: Who your character is, and what ties them to the game.
        keywords: [backstory, background, biography, story, concept, motivation, goals, hopes, fears, niche, role,
                   party, roleplay]
        text:
          - >-
            The history matters more than any number, so write it first. Where did you grow up, and where did you learn
            what you know? What do you hope for and fear? What do you want, and what trips you up?
          - >-
            Ask the GM about the world, and what most of the game will be spent doing. A history must fit that world, and
            a fighter has little to do in a game of negotiation.
          - >-
            Then find your niche. Ask what the others are playing, and cover something that nobody else does. Be good at
            several things instead of the best at one.
          - Give yourself at least one hook, which is something in your history that the game can use.
        tables:
          - title: The three kinds of hook
            rows:
              - [Plot hook, "You or your past matter to the main story. Agree this with a GM first."]
              - [Character hook, "A goal, a mystery or a loose end of your own, such as a missing relative or an old rival."]
              - [Group hook, "You belong to a group, whether the world's or one formed with friends and approved by a GM. Its politics fill quiet spells."]

  - name: Fights
    topics:
      - name: How a fight runs
        summary: Calling combat, the order of a round, and when it ends.
        keywords: [fight work, combat work, combat, battle, initiative, turn order, round, who goes first, surprise,
                   declare, quick draw, start a fight]
        text:
          - >-
            Call combat before you try to harm anyone. Everyone who hears it is in the fight, and stays still until their
            turn. Blows are rolled and never really struck.
          - >-
            If several people call it at once, the opening round goes to the highest DEX, changed by Quick or Slow
            Reflexes. Your sheet calls this First strike. A die settles a tie.
          - A high WILL declares late, and so chooses knowing what the others will do.
        tables: [Combat]
      - name: Combat actions
        summary: "The free step, and your one action: Attack, Evade, Draw, Run or something quick."
        keywords: [my turn, move, movement, step, evade, dodge, defend, run, draw weapon, pick up, talk, Limp,
                   Sprinting, Haste, Slow, Total Defense, how far, avoid being hit, block, parry]
        text:
          - >-
            Each round you get one action, and may take one ordinary step before it. You cannot step through a space
            that someone is blocking. Outdoors, a GM may count three steps for each one.
          - >-
            Evading is an action, and Dodge is the skill that sets the target number for attacks on you. Whatever takes
            away your step, such as Limp or Combat Paralysis, also stops you evading.
          - >-
            If two people reach for the same item, the winner of a DEX challenge gets it. The people in the fight decide
            whether some other action is quick enough. A few words are always allowed.
        tables: [Combat actions]
      - name: Attacking
        summary: Reach, cover, and striking from behind.
        keywords: [attack, hit, shoot, punch, stab, melee, range, line of sight, cover, flank, backstab, hit someone,
                   shoot a gun, guns work, gun, sword, fight]
        text:
          - >-
            Name your target, your ability and your weapon. For a close attack you must be able to touch the target with
            your hand or weapon. To shoot or throw you must be able to see them. If they have moved out of reach or sight
            by the time that actions are resolved, you miss.
          - Attacking a bystander brings them into the fight. Standing at someone's side does not count as behind.
        tables: [Position]
      - name: Helpless targets
        summary: Attacking someone unconscious, or a thing.
        keywords: [unconscious, asleep, sleeping, defenceless, object, door, coup de grace, finish off]
        text:
          - >-
            Whatever cannot defend itself, such as an unconscious person or a tree, has a target number of 0 plus the
            die, whatever its STATs and abilities. If you still lose the challenge, you hit but do no damage.
      - name: Joining and fleeing
        summary: Entering a fight that has begun, and getting out of one.
        keywords: [join, arrive late, flee, escape, run away, retreat, withdraw, leave, disengage, chase]
        text:
          - To join, tell whoever is running the fight. You can act as usual from the round after you announce yourself.
          - >-
            To flee, say that you are running away. You cannot while you are surrounded. A hit stops you even if your
            armor takes all of its damage. Once you are away, you must leave the area.
        tables: [Joining and fleeing]

  - name: Harm and healing
    topics:
      - name: Damage and stars
        summary: What each colour of star means, and what it costs you.
        keywords: [get hurt, wounds, injury, hurt, wound penalty, yellow, red, blue, stun, poison, venom, take damage,
                   get hit, damage work, armor, armour, armor work, armour work, drunk]
        text:
          - >-
            Damage is counted in stars, which you stick on your badge or tick on your sheet. Stars taken in a round count
            only once that round ends. They can take a rating below 0.
        tables: [Stars]
      - name: Knockout and death
        summary: When you pass out, when you die, and bleeding afterwards.
        keywords: [die, unconscious, faint, dying, dead, killed, hit points, HP, health, bleed, first aid, convert,
                   knocked out, pass out, wake up]
        text:
          - Check at the end of each round, and whenever else you take damage. Check again ten minutes after the fight.
        tables: [Knockout and death, Ten minutes after a fight]
      - name: Game periods
        summary: What a period is, and what comes back when one starts.
        keywords: [heal, start of period, session, episode, rest, healing, recover, refresh, reset, uses, per day,
                   mana, get better, heal someone, health back, magic, spell]
        text:
          - >-
            A session is one whole event. The GMs divide it into periods of about four to six hours, often from one meal
            to the next. A short game may be a single period, and a weekend five or six.
          - Many abilities have so many uses a period. Those that you do not use are lost.
        tables: [When a period starts]

  - name: Optional rules
    topics:
      - name: Sanity checks
        module: sanity
        summary: Facing a horror, with dice or without.
        keywords: [SAN, madness, insane, horror, quick check, no dice, monster]
        text:
          - >-
            Add a die to your temporary SAN, against the GM's number and a die. Win or lose, you never check twice for
            the same kind of horror.
        tables: [Sanity checks, Quicker Sanity checks]
      - name: Backlash
        module: psionics
        summary: The harm that psionic abilities do to their user.
        keywords: [psi, psychic, strain]
        tables: [Backlash]
      - name: Combat modifiers
        module: combat-modifiers
        summary: Called shots, point blank and sneak attacks.
        keywords: [aim, ambush, surprise, close range]
        tables: [Combat modifiers]
      - name: Grappling
        module: grappling
        summary: Holding someone, and getting loose.
        keywords: [wrestle, grab, pin, restrain, tackle]
        tables: [Grappling]
      - name: Partial armor
        module: partial-armor
        summary: Whether a hit lands on your armor.
        keywords: [armour, coverage, vest]
        tables: [Partial armor]
      - name: Collateral damage
        module: collateral-damage
        summary: Where a missed shot goes.
        keywords: [stray bullet, bystander, friendly fire, miss]
        tables: [Collateral damage]
      - name: Bombs and grenades
        module: area-weapons
        summary: Throwing one, and standing up to stun or gas.
        keywords: [explosion, explosive, blast, tear gas]
        tables: [Throwing a bomb, Resisting a grenade]
      - name: Surgery and wounds
        module: surgery-and-wounds
        summary: Where a patient is hurt, and operating on each wound.
        keywords: [doctor, medic, operation, hospital, hit location]
        tables: [Triage, Wound location, Operating on a wound, Botched surgery]
      - name: Infection
        module: infection
        summary: Green Stars after surgery.
        keywords: [disease, fever, sick]
        tables: [Infection]
      - name: Gambling
        module: gambling
        summary: What skill does for you at cards.
        keywords: [poker, blackjack, casino, bet, cheat]
        tables: [Gambling]
      - name: Contingency envelopes
        module: contingency-envelopes
        summary: Sealed messages to open when something happens.
        keywords: [trigger, secret note, letter]
        tables: [Contingency envelopes]
