# The book names these three, but their sheets are blank in our copy.
templates:
  - name: Average Human
    role: creature
    group: People and animals
    reconstructed: true
    summary: "A passer-by with a job, a car and a pastime."
    picks:
      - {trait: appearance, level: 3}
      - {trait: courage, level: 3}
      - {trait: discipline, level: 3}
      - {trait: endurance, level: 3}
      - {trait: intelligence, level: 3}
      - {trait: numina, level: 0}
      - {trait: perception, level: 3}
      - {trait: precision, level: 3}
      - {trait: presence, level: 3}
      - {trait: reflexes, level: 3}
      - {trait: strength, level: 3}
      - {trait: will, level: 3}
      - {trait: basic-education, level: 3}
      - {trait: professional-skill, subject: Office worker, level: 3, cost: cheap}
      - {trait: driving, subject: Cars, level: 2}
      - {trait: computers, subject: Software, level: 1}
      - {trait: hobby, subject: Gardening, level: 2}
      - {trait: swimming, level: 1}
      - {trait: athletics, level: 1}
      - {trait: brawl, level: 1}
      - {trait: evade, level: 1}
    note: >-
      The book has a sheet for this, but our copy has lost its numbers. Attributes are at its human average of 3, with
      no Numina. Athletics, Brawl and Evade give the averages in its table of values. The other skills are our choice.

  - name: Police Officer
    role: creature
    group: People and animals
    reconstructed: true
    summary: "A fit patrol officer, trained to arrest and to shoot."
    picks:
      - {trait: appearance, level: 3}
      - {trait: courage, level: 4}
      - {trait: discipline, level: 4}
      - {trait: endurance, level: 4}
      - {trait: intelligence, level: 3}
      - {trait: numina, level: 0}
      - {trait: perception, level: 4}
      - {trait: precision, level: 4}
      - {trait: presence, level: 4}
      - {trait: reflexes, level: 4}
      - {trait: strength, level: 4}
      - {trait: will, level: 3}
      - {trait: basic-education, level: 3}
      - {trait: professional-skill, subject: Police officer, level: 3, cost: expensive}
      - {trait: firearms, subject: Common firearms, level: 3}
      - {trait: brawl, level: 2}
      - {trait: wrestling, level: 3}
      - {trait: melee, subject: Common, level: 2}
      - {trait: evade, level: 2}
      - {trait: athletics, level: 2}
      - {trait: driving, subject: Cars, level: 3}
      - {trait: intimidation, level: 2}
      - {trait: law, subject: Criminal, level: 2}
    note: >-
      The book has a sheet for this, but our copy has lost its numbers. It describes someone fit and trained to fight,
      who costs well over an average person.

  - name: Dog
    role: creature
    group: People and animals
    tags: [animal]
    reconstructed: true
    summary: "A middle-sized dog, with a quick bite and a better nose."
    picks:
      - {trait: appearance, level: 3}
      - {trait: courage, level: 4}
      - {trait: discipline, level: 2}
      - {trait: endurance, level: 4}
      - {trait: intelligence, level: 1}
      - {trait: numina, level: 0}
      - {trait: perception, level: 6}
      - {trait: precision, level: 3}
      - {trait: presence, level: 2}
      - {trait: reflexes, level: 5}
      - {trait: strength, level: 2}
      - {trait: will, level: 2}
      - {trait: brawl, level: 3}
      - {trait: evade, level: 2}
      - {trait: athletics, level: 3}
      - {trait: intimidation, level: 2}
      - {trait: stealth, level: 2}
      - {trait: swimming, level: 2}
    facts:
      Attack: "A bite, made with Brawl. Its damage is in the catalogue’s list of gear."
    note: >-
      The book has a sheet for this, but our copy has lost its numbers. A dog follows a scent by nature, so it has no
      Tracking.
