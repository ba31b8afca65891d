# The book gives combat ratings and no levels for them, so each level here is the one that yields its rating.
templates:
  - name: Bear
    role: creature
    group: Animals
    tags: [animal]
    summary: "Huge, hard to hurt, and quicker over a short run than it looks."
    lacks: [native-language, thrown-weapons]
    picks:
      - {trait: str, level: 7}
      - {trait: dex, level: 5}
      - {trait: iq, level: 1}
      - {trait: will, level: 7}
      - {trait: illiterate}
      - {trait: paws-crippled}
      - {trait: large, level: 1}
      - {trait: unarmed-combat, level: 2}
      - {trait: fierce, level: 1}
      - {trait: forceful-punch, level: 1}
      - {trait: impervious-to-pain, level: 5}
      - {trait: power-hitter, level: 6}
      - {trait: sprinting, level: 4}
      - {trait: tough, level: 1}
      - {trait: claws-fangs, options: {form: fixed}}
    facts:
      Attack: "Claws, for Red Stars in place of Yellow."
    note: The book prints Fierce at 7. STR 7 and one level make 8.

  - name: Swarm of Bees
    role: creature
    group: Animals
    tags: [animal, swarm]
    summary: "A stinging cloud. Fighting it is useless, so run."
    lacks: [native-language, thrown-weapons, sprinting]
    picks:
      - {trait: str, level: 1}
      - {trait: dex, level: 7}
      - {trait: iq, level: 0}
      - {trait: will, level: 1}
      - {trait: illiterate}
      - {trait: paws-crippled}
      - {trait: unarmed-combat, level: 6}
      - {trait: dodge, level: 2}
      - {trait: venom, level: 1}
      - {trait: claws-fangs, options: {form: fixed}}
    facts:
      Attack: "Stings, for half a die of Red Stars."
      Damage taken: "None. Nothing kills the swarm, so ignore its Hit Points."

  - name: Boar
    role: creature
    group: Animals
    tags: [animal]
    summary: A bad temper behind tusks and a thick hide.
    lacks: [native-language, thrown-weapons]
    picks:
      - {trait: str, level: 6}
      - {trait: dex, level: 5}
      - {trait: iq, level: 1}
      - {trait: will, level: 7}
      - {trait: illiterate}
      - {trait: paws-crippled}
      - {trait: unarmed-combat, level: 3}
      - {trait: fierce, level: 1}
      - {trait: impervious-to-pain, level: 5}
      - {trait: forceful-punch, level: 1}
      - {trait: sprinting, level: 3}
      - {trait: tough, level: 1}
      - {trait: natural-armor, level: 1}
      - {trait: power-hitter, level: 3}
      - {trait: claws-fangs, options: {form: fixed}}
    facts:
      Attack: "Tusks, for Red Stars in place of Yellow."
    note: "The book prints Dodge at 4, which is below its DEX of 5."

  - name: Guard Dog
    role: creature
    group: Animals
    tags: [animal]
    summary: "Hears or smells an intruder first, and then runs them down."
    lacks: [native-language, thrown-weapons]
    picks:
      - {trait: str, level: 4}
      - {trait: dex, level: 6}
      - {trait: iq, level: 1}
      - {trait: will, level: 5}
      - {trait: illiterate}
      - {trait: paws-crippled}
      - {trait: unarmed-combat, level: 2}
      - {trait: dodge, level: 1}
      - {trait: fierce, level: 1}
      - {trait: alertness, level: 6}
      - {trait: acute-taste, level: 6}
      - {trait: sprinting, level: 5}
      - {trait: claws-fangs, options: {form: fixed}}
    facts:
      Attack: "A bite, for Red Stars in place of Yellow."
    note: The book prints Fierce at 6. STR 4 and one level make 5.

  - name: Orangutan
    role: creature
    group: Animals
    tags: [animal]
    summary: "A strong ape with hands, and a good arm for throwing."
    lacks: [native-language, close-weapons]
    picks:
      - {trait: str, level: 6}
      - {trait: dex, level: 5}
      - {trait: iq, level: 1}
      - {trait: will, level: 5}
      - {trait: illiterate}
      - {trait: dodge, level: 2}
      - {trait: alertness, level: 4}
      - {trait: sprinting, level: 5}
      - {trait: thrown-weapons, level: 4}
      - {trait: acute-taste, level: 6}
      - {trait: power-hitter, level: 5}
      - {trait: claws-fangs, options: {form: fixed}}
    facts:
      Attack: "A bite, for Red Stars in place of Yellow."
    note: "The book rates Thrown Weapons at 9, from DEX. Here it starts from STR, as it does for everyone."

  - name: Lion
    role: creature
    group: Animals
    tags: [animal]
    summary: A watchful big cat that nothing on foot outruns.
    lacks: [native-language, thrown-weapons]
    picks:
      - {trait: str, level: 7}
      - {trait: dex, level: 6}
      - {trait: iq, level: 1}
      - {trait: will, level: 5}
      - {trait: illiterate}
      - {trait: paws-crippled}
      - {trait: large, level: 1}
      - {trait: unarmed-combat, level: 3}
      - {trait: dodge, level: 2}
      - {trait: fierce, level: 1}
      - {trait: alertness, level: 6}
      - {trait: acute-taste, level: 3}
      - {trait: impervious-to-pain, level: 3}
      - {trait: power-hitter, level: 3}
      - {trait: sprinting, level: 6}
      - {trait: tough, level: 2}
    note: >-
      The book prints Acute Taste at 5, where IQ 1 and three levels make 4. It lists no Claws/Fangs; add them for Red
      Stars.

  - name: School of Piranha
    role: creature
    group: Animals
    tags: [animal, swarm]
    summary: Hundreds of small mouths that make a river impassable.
    lacks: [native-language, thrown-weapons, power-hitter]
    picks:
      - {trait: str, level: 7}
      - {trait: dex, level: 4}
      - {trait: iq, level: 1}
      - {trait: will, level: 3}
      - {trait: illiterate}
      - {trait: paws-crippled}
      - {trait: unarmed-combat, level: 3}
      - {trait: dodge, level: 2}
      - {trait: impervious-to-pain, level: 6}
      - {trait: claws-fangs, options: {form: fixed}}
    overrides: {hit-points: 9}
    facts:
      Attack: "Teeth, for one die of Red Stars."
      Damage taken: An ordinary weapon does it 1 Star at most. Area weapons and automatic fire do half.
      Movement: In water only.
    note: Hit Points are the printed 9. STR and WILL would make 10.

  - name: Swarm of Rats
    role: creature
    group: Animals
    tags: [animal, swarm]
    summary: A carpet of filthy teeth that finds every gap in armor.
    lacks: [native-language, thrown-weapons]
    picks:
      - {trait: str, level: 3}
      - {trait: dex, level: 6}
      - {trait: iq, level: 0}
      - {trait: will, level: 1}
      - {trait: illiterate}
      - {trait: paws-crippled}
      - {trait: unarmed-combat, level: 5}
      - {trait: dodge, level: 3}
      - {trait: impervious-to-pain, level: 6}
      - {trait: venom, level: 1}
      - {trait: claws-fangs, options: {form: fixed}}
    facts:
      Attack: "Bites, for 1 Red Star that armor does not stop."
      Damage taken: An ordinary weapon does it 1 Star at most. Area weapons and automatic fire do half.

  - name: Rhinoceros
    role: creature
    group: Animals
    tags: [animal]
    summary: An armored bulk that tramples whatever stands together.
    lacks: [native-language, thrown-weapons]
    picks:
      - {trait: str, level: 7}
      - {trait: dex, level: 4}
      - {trait: iq, level: 1}
      - {trait: will, level: 4}
      - {trait: illiterate}
      - {trait: paws-crippled}
      - {trait: large, level: 2}
      - {trait: unarmed-combat, level: 3}
      - {trait: fierce, level: 1}
      - {trait: power-hitter, level: 5}
      - {trait: sprinting, level: 5}
      - {trait: impervious-to-pain, level: 3}
      - {trait: natural-armor, level: 3}
    overrides: {hit-points: 15}
    facts:
      Attack: "Two targets in one round, if they stand within reach of each other."
    note: >-
      Hit Points are the printed 15, where STR and WILL would make 11. The book prints Fierce at 11; STR 7 and one level
      make 8.

  - name: Scorpion
    role: creature
    group: Animals
    tags: [animal]
    summary: "Small enough to hide in a boot, and venomous."
    lacks: [native-language, thrown-weapons]
    picks:
      - {trait: str, level: 1}
      - {trait: dex, level: 4}
      - {trait: iq, level: 0}
      - {trait: will, level: 2}
      - {trait: illiterate}
      - {trait: paws-crippled}
      - {trait: unarmed-combat, level: 6}
      - {trait: dodge, level: 1}
      - {trait: assassin, level: 6}
      - {trait: tiny, level: 3}
      - {trait: venom, level: 2}
      - {trait: claws-fangs, options: {form: fixed}}
    facts:
      Attack: "A sting, for Red Stars in place of Yellow."

  - name: Constricting Snake
    role: creature
    group: Animals
    tags: [animal]
    summary: Coils around its prey and squeezes.
    lacks: [native-language, thrown-weapons]
    picks:
      - {trait: str, level: 6}
      - {trait: dex, level: 4}
      - {trait: iq, level: 0}
      - {trait: will, level: 3}
      - {trait: illiterate}
      - {trait: paws-crippled}
      - {trait: unarmed-combat, level: 3}
      - {trait: impervious-to-pain, level: 4}
      - {trait: fierce, level: 1}
      - {trait: sprinting, level: 1}
    facts:
      Attack: A grapple. Whoever it holds takes 2 Yellow Stars a round.

  - name: Venomous Snake
    role: creature
    group: Animals
    tags: [animal]
    summary: "Strikes before anyone moves, and lets the venom finish."
    lacks: [native-language, thrown-weapons]
    picks:
      - {trait: str, level: 2}
      - {trait: dex, level: 6}
      - {trait: iq, level: 0}
      - {trait: will, level: 2}
      - {trait: illiterate}
      - {trait: paws-crippled}
      - {trait: unarmed-combat, level: 6}
      - {trait: dodge, level: 1}
      - {trait: quick-reflexes, level: 3}
      - {trait: alertness, level: 7}
      - {trait: sprinting, level: 2}
      - {trait: venom, level: 4}
      - {trait: claws-fangs, options: {form: fixed}}
    overrides: {hit-points: 6}
    facts:
      Attack: "A bite, for Red Stars in place of Yellow."
    note: >-
      Hit Points are the printed 6, where STR and WILL would make 4. The book prints Unarmed Combat at 7; STR 2 and six
      levels make 8. Alertness 7 is as printed, one past what a player may have.

  - name: Wolf
    role: creature
    group: Animals
    tags: [animal]
    summary: A tireless tracker that hunts with its pack.
    lacks: [native-language, thrown-weapons]
    picks:
      - {trait: str, level: 6}
      - {trait: dex, level: 6}
      - {trait: iq, level: 1}
      - {trait: will, level: 4}
      - {trait: illiterate}
      - {trait: paws-crippled}
      - {trait: unarmed-combat, level: 1}
      - {trait: acute-taste, level: 6}
      - {trait: fierce, level: 1}
      - {trait: alertness, level: 6}
      - {trait: sprinting, level: 5}
      - {trait: tactics, level: 1}
      - {trait: detect, subject: Tracks, level: 6}
      - {trait: claws-fangs, options: {form: fixed}}
    facts:
      Attack: "Fangs, for Red Stars in place of Yellow."
    note: "The book lists Track, which is not among its Skills. Detect stands in for it."
