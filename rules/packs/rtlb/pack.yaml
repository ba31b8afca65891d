id: rtlb
name: Rules To Live By
summary: Generic rules for live-action games, with four STATs, two pools of points and one die.
credit: >-
  Based on Rules To Live By (second edition), the work of its authors and a trademark of Interactivities Ink,
  Limited. The summaries are Pointwright's own words.
look: {style: classic, accent: "#7a2e2e"}
bonus_cap: 6
new_stat_points: {stat: 9, ability: 9}

rulings:
  - >-
    STATs are paid from the STAT pool. Abilities are paid from the Ability pool, and then from whatever the STAT pool
    has left. Handicaps add to the STAT pool.
  - A new character starts with each STAT at the human average of 2. A character file that leaves one out has it at 1.
  - >-
    The book only suggests its limits of 3 handicaps and 10 points from them. Here they are rules, at creation only. A
    GM can change either, or waive it for one character.
  - Where the book's price is Varies, the player proposes one and the GM confirms it in review.
  - >-
    Breaking a level cap, a requirement or an exclusion is an error. An ability that the character could own but not
    use, or one meant for monsters, is only a warning.
  - >-
    Free levels come first, and bought levels are priced as the levels above them: Power Hitter from a free 2 to 3 costs
    3. For a human the two together stop at 6. A STAT raised later adds its free levels on top, with no charge or refund,
    and a human's still stop at 6. Where two rules grant the same entry, the larger grant counts.
  - >-
    Both pools live on after creation, and unspent points are kept. Awards go to the STAT pool, which pays for raising
    STATs and lowering handicaps. Ability points still buy only abilities.
  - >-
    After creation a new ability costs 3 more, or 6 if Hard and 9 if Very Hard. The book gives no figure for Very Easy
    and flat-priced ones, so they pay 3. The six Skills that anyone can try pay nothing extra.
  - After creation each level of a STAT costs three times the new level, plus 3.
  - A handicap gained or raised in play adds its creation price to the STAT pool.
  - >-
    Only a handicap can be lowered after creation. A loss in play or a correction is a GM's adjustment, with a reason.
    If it leaves a debt, the next awards pay that first.
  - >-
    A character must be legal after each step of its history. A step is judged once, under the rules of its day, and its
    price stands. Only a problem that an advance itself brings can block it.
  - >-
    Hit Points are STR + WILL + Healthy. Knockout is that less Low Pain Threshold. Death comes at exactly double Hit
    Points, counting Red and Yellow Stars only.
  - Each star takes 1 from every rating, defence and STAT roll, PSI included. It never lowers Hit Points, MANA or SAN.
  - >-
    A rating includes standing bonuses such as Charisma, up to +6 in all. So does each defence. Penalties have no limit.
    An ability that can start from more than one base shows a rating for each.

changes:
  - >-
    Free levels come first. Bought levels are priced as the levels above them instead of from level 1, and a human's free
    and bought levels together stop at 6.

settings:
  - {id: stat-points, name: STAT points, default: 60, help: "The pool that buys STATs. What is left of it buys abilities."}
  - {id: ability-points, name: Ability points, default: 70, help: The pool that buys abilities and nothing else.}
  - id: max-handicap-points
    name: Most points from handicaps
    default: 10
    nullable: true
    help: At creation only. Leave it blank for no limit.
  - {id: max-handicaps, name: Most handicaps, default: 3, nullable: true, help: At creation only. Leave it blank for no limit.}
  - {id: die, name: Sides on the die, default: 10, min: 2, max: 100, help: The die that each side rolls in a challenge.}
  - id: actions-per-period
    name: Between-game actions
    default: 6
    max: 100
    help: How many a character has between two games. The book advises 6 at most.

pools:
  - {id: stat, name: STAT, start: setting.stat_points}
  - {id: ability, name: Ability, start: setting.ability_points, draws_on: stat}

awards: {pool: stat, name: XP}

curves:
  - {name: Very Easy, total: level, surcharge: 3, buy_off: 2}
  - {name: Easy, total: level * (level + 1) / 2, surcharge: 3, buy_off: level + 1}
  - {name: Hard, total: level * (level + 1), surcharge: 6, buy_off: 2 * level + 2}
  - {name: Very Hard, total: 3 * level * (level + 1) / 2, surcharge: 9, buy_off: 3 * level + 3}

flat: {surcharge: 3, buy_off: cost + 2}

kinds:
  - id: stat
    name: STAT
    plural: STATs
    summary: What a character is born with. Every rating starts from one.
    pool: stat
    everyone: true
    min: 1
    max: 6
    default: 1
    start: 2
    raise_cost: 3 * level + 3
  - name: Handicap
    plural: Handicaps
    summary: Weaknesses. Each one adds its price to the STAT pool.
    pool: stat
    earns: true
    costs: [very-easy, easy, hard, very-hard]
    max: 6
    after_creation: buy-off
  - name: Resource
    plural: Resources
    summary: A place in the world, such as money, contacts and time.
    pool: ability
    costs: [very-easy, easy, hard, very-hard]
    max: 6
  - name: Skill
    plural: Skills
    summary: Things that a character has learned to do.
    pool: ability
    costs: [very-easy, easy, hard, very-hard]
    max: 6
  - name: Aptitude
    plural: Aptitudes
    summary: Inborn gifts that nobody can teach.
    pool: ability
    costs: [very-easy, easy, hard, very-hard]
    max: 6

bases:
  - {id: library-use, name: Library Use, formula: rating.library_use}
  - {id: fixed, name: Base 5, formula: 5}

limits:
  - {id: handicap-points, name: handicaps, of: {kinds: handicap}, points: setting.max_handicap_points, stage: creation}
  - {id: handicap-count, name: handicaps, of: {kinds: handicap}, count: setting.max_handicaps, stage: creation}

sheet:
  - {title: STATs, kinds: stat, style: tiles}
  - {title: Vitals, values: main, style: tiles}
  - {title: Skills, kinds: skill}
  - {title: Aptitudes, kinds: aptitude}
  - {title: Resources, kinds: resource}
  - {title: Handicaps, kinds: handicap}
  - {title: Anyone can try, values: defaults, style: list}
  - {title: Defences, values: defences, style: list}
  - {title: Other figures, values: other, style: list}
