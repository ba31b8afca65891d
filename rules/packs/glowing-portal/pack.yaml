id: glowing-portal
name: Glowing Portal
summary: A tabletop game for any setting, with twelve attributes, broad skills and three six-sided dice.
credit: >-
  Based on the Glowing Portal Role-playing Game System, copyright 2009 Apocalypse Engine. The summaries are
  Pointwright's own words.
position: 200
look: {style: modern, accent: "#0b6b8a"}

rulings:
  - >-
    Our copy of the book has lost several tables and has no chapter on powers. Whatever fills a gap is marked as
    assumed, and a GM can change it in the campaign's settings.
  - >-
    The moderate prices are assumed to lie midway between cheap and expensive: 10 a level for an attribute and 4 for a
    skill.
  - >-
    No attribute's cost class survives. They are assumed from the book's remark that usefulness in combat costs most.
  - >-
    The book leaves the starting points to the GM. We assume 450 for attributes, 150 for skills, 50 for advantages,
    none for powers and no quota of disadvantages.
  - A half always rounds up.
  - >-
    A new character starts with each attribute at the human average of 3, and Numina at 0. A character file that
    leaves one out has it at 0.
  - >-
    The sub-skills of one skill are ranked by level. The highest pays the listed cost and each next one a stage less,
    down to bulk. The book's other account, in which the first is always moderate, disagrees with its own skill list.
  - >-
    A doubled skill costs twice its price and is rolled at twice its level with no attribute, so Wee Jimmy's 9 gives
    18 and not the printed 16. At equal levels a doubled sub-skill ranks lower. Derived values still use the attribute
    and the plain level.
  - >-
    Disadvantages are a quota and earn no points. A shortfall is charged to the Advantages pool, and an excess brings
    nothing. After creation only a GM can change them.
  - >-
    Awards go to the Float pool, on which any other pool draws once it is empty. An advance costs the rise in the
    total price.
  - Dampening Factor and Will Reserve are half the attribute, rounded, less 1, and never below 0.
  - >-
    Offensive and Evasive Values follow the table of derived values, with +3 in close combat and +1 for a full dodge,
    which the combat chapter leaves out. Dodging uses Reflexes.
  - >-
    Throwing distance uses the best Throw sub-skill and the factor of 10 in the book's formula. The book's two
    examples fit 8, so the factor is a setting.
  - The lifting table has lost its row for Strength 10, which is assumed to be 1,000 lb.
  - >-
    A player may write in a skill, advantage, disadvantage or power at a proposed price, and the GM confirms it in
    review.

changes:
  - A grab with Wrestling has the +3 of a close attack, as one with Brawl has.

settings:
  - id: attribute-points
    name: Attribute points
    default: 450
    assumed: the book leaves it to you
    help: An average human costs 330 at the default prices.
  - id: skill-points
    name: Skill points
    default: 150
    assumed: the book leaves it to you
    help: One professional skill at 5 costs 10 to 30.
  - id: advantage-points
    name: Advantage points
    default: 50
    assumed: the book leaves it to you
    help: Most advantages cost 15 to 80.
  - id: power-points
    name: Power points
    default: 0
    assumed: the book leaves it to you
    help: For Power skills and written-in powers.
  - id: disadvantage-points
    name: Disadvantage quota
    default: 0
    assumed: the book leaves it to you
    help: The points' worth that each character must take. Advantage points pay for a shortfall.
  - id: moderate-attribute-cost
    name: A level of a moderate attribute
    group: Prices and figures
    default: 10
    min: 1
    max: 1000
    assumed: true
    help: Cheap is 5 and expensive is 15.
  - id: moderate-skill-cost
    name: A level of a moderate skill
    group: Prices and figures
    default: 4
    min: 1
    max: 1000
    assumed: true
    help: Bulk is 1, cheap is 2 and expensive is 6.
  - id: lift-at-ten
    name: Pounds that Strength 10 lifts
    group: Prices and figures
    default: 1000
    assumed: true
    help: Strength 9 lifts 850 and Strength 11 lifts 1,500.
  - id: throw-factor
    name: Yards thrown for each point
    group: Prices and figures
    default: 10
    max: 1000
    assumed: the book gives two figures
    help: Strength + Throw is multiplied by this. The formula says 10, and the examples fit 8.
  - {name: Appearance cost, cost_of: appearance, default: cheap,
     choices: [Cheap, Moderate, Expensive], group: What each attribute costs, assumed: true}
  - {name: Courage cost, cost_of: courage, default: cheap,
     choices: [Cheap, Moderate, Expensive], group: What each attribute costs, assumed: true}
  - {name: Discipline cost, cost_of: discipline, default: cheap,
     choices: [Cheap, Moderate, Expensive], group: What each attribute costs, assumed: true}
  - {name: Endurance cost, cost_of: endurance, default: moderate,
     choices: [Cheap, Moderate, Expensive], group: What each attribute costs, assumed: true}
  - {name: Intelligence cost, cost_of: intelligence, default: expensive,
     choices: [Cheap, Moderate, Expensive], group: What each attribute costs, assumed: true}
  - {name: Numina cost, cost_of: numina, default: expensive,
     choices: [Cheap, Moderate, Expensive], group: What each attribute costs, assumed: true}
  - {name: Perception cost, cost_of: perception, default: moderate,
     choices: [Cheap, Moderate, Expensive], group: What each attribute costs, assumed: true}
  - {name: Precision cost, cost_of: precision, default: expensive,
     choices: [Cheap, Moderate, Expensive], group: What each attribute costs, assumed: true}
  - {name: Presence cost, cost_of: presence, default: moderate,
     choices: [Cheap, Moderate, Expensive], group: What each attribute costs, assumed: true}
  - {name: Reflexes cost, cost_of: reflexes, default: expensive,
     choices: [Cheap, Moderate, Expensive], group: What each attribute costs, assumed: true}
  - {name: Strength cost, cost_of: strength, default: moderate,
     choices: [Cheap, Moderate, Expensive], group: What each attribute costs, assumed: true}
  - {name: Will cost, cost_of: will, default: moderate,
     choices: [Cheap, Moderate, Expensive], group: What each attribute costs, assumed: true}

pools:
  - {name: Attributes, start: setting.attribute_points, draws_on: float}
  - {name: Skills, start: setting.skill_points, draws_on: float}
  - {name: Advantages, start: setting.advantage_points, draws_on: float}
  - {name: Powers, start: setting.power_points, draws_on: float}
  - {name: Float}

awards: {pool: float, name: CP}

curves:
  - {name: Cheap, kinds: attribute, total: 5 * level}
  - {name: Moderate, kinds: attribute, total: setting.moderate_attribute_cost * level, assumed: true}
  - {name: Expensive, kinds: attribute, total: 15 * level}
  - {name: Bulk, kinds: skill, total: level}
  - {name: Cheap, kinds: skill, total: 2 * level}
  - {name: Moderate, kinds: skill, total: setting.moderate_skill_cost * level, assumed: true}
  - {name: Expensive, kinds: skill, total: 6 * level}

kinds:
  - name: Attribute
    plural: Attributes
    summary: 3 is average, 6 exceptional and 10 the human limit. Rolled alone, one counts twice.
    pool: attributes
    costs: [cheap, moderate, expensive]
    everyone: true
    max: 10
    start: 3
  - name: Skill
    plural: Skills
    summary: 1 is a novice and 5 a professional. Each further sub-skill is a stage cheaper.
    pool: skills
    costs: [bulk, cheap, moderate, expensive]
    discount: true
    max: 10
    options:
      - name: Doubled
        default: "no"
        help: Pay twice, and roll twice the skill with no attribute.
        choices: [{name: "No"}, {name: "Yes", times: 2}]
    rating: {name: Doubled, formula: 2 * level, add_level: false, when: option.doubled == "yes", alone: true}
  - name: Advantage
    plural: Advantages
    summary: Rare gifts and good fortune that stop short of powers.
    pool: advantages
    max: 1
  - name: Disadvantage
    plural: Disadvantages
    summary: Weaknesses for the GM to use. They fill the quota, if there is one, and earn no points.
    max: 1
    after_creation: fixed
  - name: Power
    plural: Powers
    summary: Feats beyond any human, designed with the GM.
    pool: powers
    max: 1

bases:
  - {id: chosen, name: Its attribute, formula: base, when: base > 0}

quotas:
  - {name: disadvantage quota, of: {kinds: disadvantage}, points: setting.disadvantage_points, pool: advantages}

values:
  - name: Initiative
    formula: reflexes + intelligence
    summary: Add 3D6. A total of 20 gives a second action, and 30 a third.
  - name: Awareness
    formula: 2 * perception
    summary: Rolled to notice things.
  - id: evasive-passive
    name: Passive Dodge
    formula: round((reflexes + evade) / 2)
    summary: Evasive Value against any attack that you know of.
  - id: evasive-full
    name: Full Dodge
    formula: reflexes + evade + 1
    summary: Evasive Value for a turn spent only on dodging.
  - name: Will Reserve
    formula: max(0, round(will / 2) - 1)
    summary: Spend 1 for +2 toward one goal for a day, to clear SDmg or to refill Numina.
  - name: Numina Reserve
    formula: 10 * numina
    summary: Fuels powers. 1 returns each minute at rest, or 10 an hour.
  - id: offensive-brawl
    name: Brawl
    group: attacks
    formula: precision + brawl + 3
    summary: Close. Add 3D6 and reach the target's Defensive Value.
  - name: Dampening Factor
    group: damage
    formula: max(0, round(endurance / 2) - 1)
    summary: Taken off each hit's superficial damage.
  - name: Psychic Resilience
    group: damage
    formula: round(will / 2)
    summary: Taken off each hit's psychic damage.
  - name: Stay Conscious, SDmg
    group: damage
    formula: 2 * endurance
    summary: Add 3D6. Reach 16 at 10 damage, and 3 more for each further 10.
  - name: Stay Conscious, PDmg
    group: damage
    formula: 2 * will
    summary: The same roll, against psychic damage.
  - name: Half Strength
    group: damage
    formula: round(strength / 2)
    summary: Added to the damage of most blows and hand weapons.
  - id: mph
    name: Sprint
    group: body
    formula: reflexes + athletics + 6
    unit: mph
    summary: Top speed on foot.
  - name: Movement
    group: body
    formula: round(value.mph * 5280 / 600)
    unit: ft
    summary: In a turn. Half as far before an attack.
  - name: Long jump
    group: body
    formula: reflexes + athletics + 5
    unit: ft
    summary: Half as far from standing.
  - name: High jump
    group: body
    formula: round((reflexes + athletics + 1) / 2)
    unit: ft
    summary: Two thirds as high from standing.
  - name: Lift
    group: body
    formula: >-
      table(strength, 0, 50, 100, 150, 250, 350, 450, 550, 700, 850, setting.lift_at_ten, 1500, 2500, 4000, 6000,
      8000)
    unit: lb
    summary: Off the ground. Half as much overhead.
  - name: Throw distance
    group: body
    formula: (strength + throw) * setting.throw_factor
    unit: yd
    summary: For something like a baseball.
  - id: breath
    name: Hold breath
    group: body
    formula: (endurance + athletics) * 10
    unit: s
    summary: How long you last without air.

sheet:
  - {title: Attributes, kinds: attribute, style: tiles}
  - {title: In action, values: main, style: tiles}
  - {title: Skills, kinds: skill}
  - {title: Powers, kinds: power}
  - {title: Advantages, kinds: advantage}
  - {title: Disadvantages, kinds: disadvantage}
  - {title: Offensive Values, values: attacks, style: list}
  - {title: Damage, values: damage, style: list}
  - {title: Speed and strength, values: body, style: list}
