# Each spends every point under the default settings.
templates:
  - name: Investigative Reporter
    role: concept
    group: Starting concepts
    summary: "Asks one question too many, and has a source for everything."
    picks:
      - {trait: appearance, level: 4}
      - {trait: courage, level: 5}
      - {trait: discipline, level: 3}
      - {trait: endurance, level: 3}
      - {trait: intelligence, level: 5}
      - {trait: numina, level: 0}
      - {trait: perception, level: 6}
      - {trait: precision, level: 3}
      - {trait: presence, level: 5}
      - {trait: reflexes, level: 4}
      - {trait: strength, level: 2}
      - {trait: will, level: 5}
      - {trait: investigation, subject: Research, level: 6}
      - {trait: investigation, subject: General, level: 4}
      - {trait: empathy, level: 4}
      - {trait: subterfuge, level: 5}
      - {trait: streetwise, level: 3}
      - {trait: basic-education, level: 4}
      - {trait: professional-skill, subject: Journalist, level: 5, cost: cheap}
      - {trait: driving, subject: Cars, level: 2}
      - {trait: stealth, level: 2}
      - {trait: contacts, subject: A city hall clerk, options: {reach: 20, always-available: no}}
      - {trait: eidetic-memory}

  - name: Veteran Soldier
    role: concept
    group: Starting concepts
    summary: "Steady under fire, with old comrades a phone call away."
    picks:
      - {trait: appearance, level: 2}
      - {trait: courage, level: 5}
      - {trait: discipline, level: 5}
      - {trait: endurance, level: 5}
      - {trait: intelligence, level: 3}
      - {trait: numina, level: 0}
      - {trait: perception, level: 4}
      - {trait: precision, level: 6}
      - {trait: presence, level: 2}
      - {trait: reflexes, level: 5}
      - {trait: strength, level: 4}
      - {trait: will, level: 3}
      - {trait: firearms, subject: Assault weapons, level: 6}
      - {trait: firearms, subject: Common firearms, level: 5}
      - {trait: evade, level: 4}
      - {trait: brawl, level: 3}
      - {trait: athletics, level: 3}
      - {trait: basic-education, level: 2}
      - {trait: driving, subject: Military, level: 2}
      - {trait: medicine, subject: General, level: 2}
      - {trait: survival, subject: Desert, level: 3}
      - {trait: navigation, level: 2}
      - {trait: ambidextrous}
      - {trait: contacts, subject: The old unit, options: {reach: 30, always-available: no}}

  - name: Emergency Doctor
    role: concept
    group: Starting concepts
    summary: "Steady hands, a quick mind and no time for sleep."
    picks:
      - {trait: appearance, level: 3}
      - {trait: courage, level: 4}
      - {trait: discipline, level: 5}
      - {trait: endurance, level: 4}
      - {trait: intelligence, level: 6}
      - {trait: numina, level: 0}
      - {trait: perception, level: 5}
      - {trait: precision, level: 5}
      - {trait: presence, level: 3}
      - {trait: reflexes, level: 3}
      - {trait: strength, level: 2}
      - {trait: will, level: 4}
      - {trait: medicine, subject: General, level: 7}
      - {trait: medicine, subject: Surgery, level: 6}
      - {trait: medicine, subject: Forensics, level: 4}
      - {trait: science, subject: Biology, level: 5}
      - {trait: science, subject: Chemistry, level: 4}
      - {trait: basic-education, level: 6}
      - {trait: empathy, level: 4}
      - {trait: leadership, level: 3}
      - {trait: driving, subject: Cars, level: 2}
      - {trait: investigation, subject: Research, level: 3}
      - {trait: athletics, level: 1}
      - {trait: wealth, subject: A hospital salary, options: {tier: comfortable, without-job: no}}
      - {trait: contacts, subject: The county coroner, options: {reach: 15, always-available: no}}

  - name: Con Artist
    role: concept
    group: Starting concepts
    summary: Charms the door open and is gone before the bill comes.
    picks:
      - {trait: appearance, level: 6}
      - {trait: courage, level: 4}
      - {trait: discipline, level: 2}
      - {trait: endurance, level: 4}
      - {trait: intelligence, level: 4}
      - {trait: numina, level: 0}
      - {trait: perception, level: 5}
      - {trait: precision, level: 4}
      - {trait: presence, level: 6}
      - {trait: reflexes, level: 4}
      - {trait: strength, level: 2}
      - {trait: will, level: 4}
      - {trait: subterfuge, level: 7}
      - {trait: empathy, level: 4}
      - {trait: sleight-of-hand, level: 5}
      - {trait: seduction, level: 4}
      - {trait: streetwise, level: 4}
      - {trait: carousing, level: 3}
      - {trait: evade, level: 2}
      - {trait: basic-education, level: 2}
      - {trait: lock-picking, level: 1}
      - {trait: driving, subject: Cars, level: 1}
      - {trait: hobby, subject: Acting, level: 3}
      - {trait: contacts, subject: A forger, options: {reach: 25, always-available: yes}}

  - name: Wilderness Guide
    role: concept
    group: Starting concepts
    summary: "Finds the trail, the water and the way home."
    picks:
      - {trait: appearance, level: 3}
      - {trait: courage, level: 4}
      - {trait: discipline, level: 3}
      - {trait: endurance, level: 6}
      - {trait: intelligence, level: 4}
      - {trait: numina, level: 0}
      - {trait: perception, level: 6}
      - {trait: precision, level: 4}
      - {trait: presence, level: 2}
      - {trait: reflexes, level: 4}
      - {trait: strength, level: 4}
      - {trait: will, level: 4}
      - {trait: survival, subject: Forest, level: 7}
      - {trait: survival, subject: Desert, level: 4}
      - {trait: tracking, level: 6}
      - {trait: navigation, level: 5}
      - {trait: athletics, level: 4}
      - {trait: firearms, subject: Bows/crossbows, level: 4}
      - {trait: stealth, level: 5}
      - {trait: climbing, level: 3}
      - {trait: animal-handling, level: 3}
      - {trait: swimming, level: 3}
      - {trait: medicine, subject: General, level: 2}
      - {trait: basic-education, level: 2}
      - {trait: riding, subject: Horse/donkey, level: 2}
      - {trait: fame, subject: Mountain rescues, options: {reach: local}}
      - {trait: contacts, subject: The park rangers, options: {reach: 35, always-available: no}}
