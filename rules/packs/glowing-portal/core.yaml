entries:
  # Attributes. The settings in pack.yaml can change each one's cost.
  - name: Appearance
    kind: attribute
    cost: cheap
    assumed: true
    summary: Good looks, as a human would judge them.
  - name: Courage
    kind: attribute
    cost: cheap
    assumed: true
    summary: Nerve in the face of horror and threats.
  - name: Discipline
    kind: attribute
    cost: cheap
    assumed: true
    summary: Everyday self-control against temptation, temper and habit.
  - name: Endurance
    kind: attribute
    cost: moderate
    assumed: true
    summary: Stamina, and the toughness to soak up a blow.
  - name: Intelligence
    kind: attribute
    cost: expensive
    assumed: true
    summary: Memory and reasoning. It backs many skills and adds to Initiative.
  - name: Numina
    kind: attribute
    cost: expensive
    assumed: true
    start: 0
    summary: The fuel of powers and spells. Ordinary humans have none.
  - name: Perception
    kind: attribute
    cost: moderate
    assumed: true
    summary: Noticing things, from a footprint to a change of mood.
  - name: Precision
    kind: attribute
    cost: expensive
    assumed: true
    summary: A steady hand and a true aim. Nearly every attack starts from it.
  - name: Presence
    kind: attribute
    cost: moderate
    assumed: true
    summary: Force of personality, whether to charm, to cow or to plead.
  - name: Reflexes
    kind: attribute
    cost: expensive
    assumed: true
    summary: Speed of reaction, for dodging, sprinting and acting first.
  - name: Strength
    kind: attribute
    cost: moderate
    assumed: true
    summary: Muscle for lifting, throwing, wrestling and hitting hard.
  - name: Will
    kind: attribute
    cost: moderate
    assumed: true
    summary: Power of mind in psychic and magical struggles.

  # Skills
  - name: Academics
    kind: skill
    category: Knowledge
    cost: cheap
    rating: intelligence
    subject: Field
    examples: [Area knowledge, Current events, Literature, Mythology, Occult, Russian history, Theology]
    summary: Book learning in one field.
  - name: Animal Handling
    kind: skill
    category: Social
    cost: cheap
    rating: presence
    summary: Train, command and soothe animals.
    effect: It gives next to no veterinary lore.
  - name: Athletics
    kind: skill
    category: Physical
    cost: expensive
    rating: reflexes
    summary: Run, leap and catch.
    effect: It adds to your sprint, both jumps and the time that you can hold your breath.
  - name: Basic Education
    kind: skill
    category: Knowledge
    cost: moderate
    rating: intelligence
    summary: What school and growing up teach everyone.
    effect: >-
      That takes in your first language, simple driving and cycling, and everyday computer use. Above 5 it is broad
      general knowledge.
  - name: Boating
    kind: skill
    category: Technical
    cost: cheap
    rating: [precision, intelligence]
    subject: Craft
    examples: [Motored, Ocean liners, Sail]
    summary: Handle one kind of vessel.
  - name: Brawl
    kind: skill
    category: Combat
    cost: expensive
    rating: precision
    facts:
      Offensive Value: "{precision + level + 3}"
      Parry: "{round((precision + level) / 2)} passive, {precision + level + 1} full"
    summary: Land and block blows with no weapon.
    effect: You can parry with it in place of dodging, though seldom against a blade.
  - name: Break-fall
    kind: skill
    category: Physical
    cost: cheap
    rating: reflexes
    summary: Land well and take less harm from a fall.
    effect: Each 5 points of the roll make the fall count as one storey shorter.
  - name: Build/Repair
    kind: skill
    category: Technical
    cost: moderate
    rating: intelligence
    subject: Field
    examples: [Appliances, Computers, Electronics, Firearms, Mechanics, Warp cores]
    summary: Make, mend and operate one kind of device.
    effect: The theory behind the device belongs to Science or Computers.
  - name: Carousing
    kind: skill
    category: Social
    cost: moderate
    rating: presence
    summary: Mix easily and leave a good impression.
  - name: Climbing
    kind: skill
    category: Physical
    cost: cheap
    rating: [reflexes, endurance]
    summary: Scale walls and cliffs, with ropes or without.
    effect: Athletics will do for a tree or a garden wall.
  - name: Computers
    kind: skill
    category: Technical
    cost: moderate
    rating: intelligence
    subject: Field
    examples: [Networking, Security, Software]
    summary: Run networks, write programs, or hack and guard systems.
    effect: Hacking is often an opposed roll. Hardware belongs to Build/Repair.
  - name: Demolitions
    kind: skill
    category: Technical
    cost: moderate
    rating: intelligence
    summary: Make, place and defuse explosives.
  - name: Driving
    kind: skill
    category: Technical
    cost: moderate
    rating: precision
    subject: Vehicle
    examples: [Bikes, Cargo trucks, Cars, Military]
    summary: Control one kind of vehicle when it gets tricky.
    effect: Basic Education is enough for a plain trip by car or bicycle.
  - name: Empathy
    kind: skill
    category: Social
    cost: expensive
    rating: [perception, presence]
    summary: Read hidden feelings, and persuade honestly.
    challenge: Often against Subterfuge
  - name: Evade
    kind: skill
    category: Combat
    cost: expensive
    rating: reflexes
    summary: Get out of the way of blades and bullets.
    effect: It adds to both your passive and your full dodge.
  - name: Firearms
    kind: skill
    category: Combat
    cost: expensive
    rating: precision
    subject: Weapon class
    examples: [Assault weapons, Artillery, Bows/crossbows, Common firearms]
    values:
      - {name: Offensive Value, group: attacks, formula: precision + level, summary: "Ranged. Aiming gives +1 an action, up to +2."}
    summary: Shoot one class of missile weapon.
  - name: Hobby
    kind: skill
    category: Open-ended
    cost: cheap
    base: {kinds: attribute, label: Attribute, owned: false, optional: true}
    rating: chosen
    subject: Hobby
    examples: [Acting, Art history, Crafts, Dance, Gymnastics, Riddles, RPGs]
    summary: A pastime that rounds out the character.
  - name: Intimidation
    kind: skill
    category: Social
    cost: moderate
    rating: presence
    summary: Scare people into talking, obeying or running.
    challenge: May be resisted with Courage
  - name: Investigation
    kind: skill
    category: Knowledge
    cost: expensive
    rating: intelligence
    subject: Field
    examples: [Crime scenes, General, Research]
    summary: Dig out clues or facts by patient work.
    effect: Merely spotting something is an Awareness roll.
  - name: Languages
    kind: skill
    category: Knowledge
    cost: cheap
    rating: intelligence
    subject: Language
    examples: [Cuneiform, English, Gaelic, Japanese, Latin, Russian]
    summary: Speak, read and write one foreign tongue.
    effect: >-
      1 gives letters and numbers, 2 rough reading, 5 fluency and 6 an editor's ear. Hiding an accent takes Hobby:
      Acting.
  - name: Law
    kind: skill
    category: Knowledge
    cost: cheap
    rating: intelligence
    subject: Field
    examples: [Criminal, International, Russian, U.S.]
    summary: Know one branch of law, or one country's.
  - name: Leadership
    kind: skill
    category: Social
    cost: moderate
    rating: presence
    summary: Rally people and bring them round to your cause.
  - name: Lock Picking
    kind: skill
    category: Technical
    cost: moderate
    rating: precision
    summary: Open locks and safes with no key.
    effect: Alarms and sensors belong to Security.
  - name: Medicine
    kind: skill
    category: Knowledge
    cost: moderate
    rating: intelligence
    subject: Field
    examples: [Cardiology, Forensics, General, Surgery]
    summary: Practise one branch of medicine.
    effect: General takes in first aid and family practice. Surgery is bought apart.
  - name: Meditation
    kind: skill
    category: Knowledge
    cost: moderate
    rating: discipline
    summary: Find calm and focus.
    effect: A success can aid a Courage or Discipline roll, or allow a second try at one.
    challenge: A consistent roll
    time: A few turns
  - name: Melee
    kind: skill
    category: Combat
    cost: expensive
    rating: precision
    subject: Weapon class
    examples: [Common, Eastern martial arts, Pole arms, Shields, Swords]
    values:
      - {name: Offensive Value, group: attacks, formula: precision + level + 3, summary: Close. The longer weapon gets +1 for each step of size.}
    facts:
      Parry: "{round((precision + level) / 2)} passive, {precision + level + 1} full"
    summary: Strike and parry with one class of hand weapon.
    effect: Common weapons are such things as bats, lamps and knives.
  - name: Navigation
    kind: skill
    category: Knowledge
    cost: cheap
    rating: perception
    summary: Find the way by map, landmark or stars.
  - name: Piloting
    kind: skill
    category: Technical
    cost: cheap
    rating: [intelligence, reflexes]
    subject: Aircraft
    examples: [Commercial, Fighter, Propeller, Zeppelin]
    summary: Fly one kind of aircraft.
    effect: Small craft go by Reflexes, and large ones by Intelligence.
  - name: Power
    kind: skill
    category: Open-ended
    cost: expensive
    base: {kinds: attribute, label: Attribute, owned: false, optional: true}
    rating: chosen
    subject: Category of powers
    pool: powers
    summary: Wield one category of powers. Paid from the Powers pool.
  - name: Professional Skill
    kind: skill
    category: Open-ended
    cost: varies
    base: {kinds: attribute, label: Attribute, owned: false, optional: true}
    rating: chosen
    subject: Profession
    examples: [Police officer, Restaurant manager]
    discount: false
    summary: All that one job teaches, priced by how useful it is in play.
    effect: It can stand in for other skills where the job would cover them, perhaps less well.
    rulings:
      - The player proposes its cost for the GM to confirm. A second profession gets no discount.
  - name: Riding
    kind: skill
    category: Physical
    cost: moderate
    rating: reflexes
    subject: Mount
    examples: [Camel, Horse/donkey, Dire capybara]
    summary: Ride one kind of trained animal.
    effect: Training and tending it belong to Animal Handling.
  - name: Science
    kind: skill
    category: Knowledge
    cost: cheap
    rating: intelligence
    subject: Field
    examples: [Archeology, Artificial intelligence, Astrophysics, Biology, Chemistry, Cryptology, Economics,
      Mathematics, Microbiology, Paleontology, Physics, Political, Psychology, Quantum physics, Sociology, Virology]
    summary: Know the theory of one science.
    effect: A great discovery takes level 9 or more.
    rulings:
      - Science is cheap, as the skill list says, though the book's example prices Biology as moderate.
  - name: Security
    kind: skill
    category: Technical
    cost: moderate
    rating: intelligence
    summary: Beat alarms and guarded buildings, or design them.
    effect: A job that is mostly hacking belongs to Computers.
  - name: Seduction
    kind: skill
    category: Social
    cost: moderate
    rating: [appearance, presence]
    summary: Win someone over by allure.
    effect: It is seldom rolled against a player's character.
  - name: Sleight of Hand
    kind: skill
    category: Physical
    cost: moderate
    rating: precision
    summary: Palm things, conjure and pick pockets.
    challenge: Often against Perception
  - name: Stealth
    kind: skill
    category: Physical
    cost: moderate
    rating: reflexes
    summary: Sneak, hide and tail people, on foot or by car.
    challenge: Against Awareness
  - name: Strategy
    kind: skill
    category: Knowledge
    cost: expensive
    rating: intelligence
    summary: Plan battles, sieges and games of wits.
    effect: A GM who seldom lets a roll replace the players' own plans may make it moderate.
    challenge: Often against Strategy
  - name: Streetwise
    kind: skill
    category: Social
    cost: moderate
    rating: intelligence
    summary: Buy, sell and ask around in the underworld.
  - name: Subterfuge
    kind: skill
    category: Social
    cost: moderate
    rating: presence
    summary: Lie well and keep a straight face.
    challenge: Against Empathy
  - name: Survival
    kind: skill
    category: Knowledge
    cost: cheap
    rating: intelligence
    subject: Terrain
    examples: [Desert, Forest, Urban]
    summary: Find food and shelter in one terrain.
  - name: Swimming
    kind: skill
    category: Physical
    cost: cheap
    rating: [endurance, strength]
    summary: Swim far on Endurance, or fast on Strength.
  - name: Throw
    kind: skill
    category: Combat
    cost: moderate
    rating: precision
    subject: Missile
    examples: [Standard, Uncommon]
    values:
      - {name: Offensive Value, group: attacks, formula: precision + level, summary: Ranged. A missed grenade lands 2 ft off for each point.}
    summary: Hit with one class of thrown thing.
    effect: >-
      Standard missiles are balls and grenades. Uncommon ones are boomerangs and throwing stars. Your best Throw adds
      to your throwing distance.
  - name: Tracking
    kind: skill
    category: Knowledge
    cost: cheap
    rating: perception
    summary: Follow a trail, or cover your own.
  - name: Wrestling
    kind: skill
    category: Combat
    cost: moderate
    rating: strength
    values:
      - {name: Offensive Value, group: attacks, formula: precision + level + 3, summary: To grab or tackle. The struggle that follows is on Strength.}
    summary: Pin, hurt or escape someone once a grab has landed.
    challenge: Against Strength + Wrestling
    rulings: The book lets a grab be rolled with Brawl or with Wrestling, so both have the +3 of a close attack.
  - name: Write-in Skill
    kind: skill
    category: Open-ended
    cost: varies
    base: {kinds: attribute, label: Attribute, owned: false, optional: true}
    rating: chosen
    subject: Skill
    tags: write-in
    describe: What it does
    discount: false
    summary: A skill that the list lacks, at a cost that the GM confirms.

  # Advantages
  - name: Ambidextrous
    kind: advantage
    cost: 20
    subject: Note
    subject_optional: true
    summary: Use either hand with no off-hand penalty.
    effect: Attacking with both at once is still penalised; that takes Dual Wield.
  - name: Contacts
    kind: advantage
    cost: options
    subject: Who
    subject_optional: true
    examples: [A petty thief, A district attorney, A local gang]
    summary: A person or group who will pull strings for you.
    effect: Each field of influence is bought separately. They may be busy, above all when the risk is high.
    options:
      - name: Reach
        min: 15
        help: >-
          In points, from 15. A petty thief is 15, some toughs 20, lost evidence 50, and someone who can make a person
          vanish 75.
      - name: Always available
        default: "no"
        choices:
          - {name: "No"}
          - {name: "Yes", cost: 25}
  - name: Dual Wield
    kind: advantage
    cost: options
    subject: Note
    subject_optional: true
    summary: Attack with two weapons at once at only −1.
    effect: Without it both attacks use half your skill, and must share a target.
    options:
      - name: Targets
        choices:
          - {name: One, cost: 40}
          - {name: Several, cost: 80}
  - name: Eidetic Memory
    kind: advantage
    cost: 30
    subject: Note
    subject_optional: true
    summary: Recall everything perfectly.
    effect: The GM has the last word on what you took in.
  - name: Fame
    kind: advantage
    cost: options
    subject: Known for
    subject_optional: true
    summary: Strangers know you, and most of them like you.
    effect: The prices suit a modern setting.
    options:
      - name: Reach
        choices:
          - {id: local, name: "Local – a city or state", cost: 15}
          - {id: national, name: "National – fans of your field", cost: 30}
          - {id: everywhere, name: Everywhere you go, cost: 50}
  - name: Wealth
    kind: advantage
    cost: options
    subject: Source
    subject_optional: true
    summary: A good income and the belongings to match.
    effect: The prices suit a modern setting with no superheroes.
    options:
      - name: Tier
        choices:
          - {name: Comfortable, cost: 35}
          - {name: Upper middle, cost: 55}
          - {name: Well off, cost: 75}
          - {name: Millionaire, cost: 200}
      - id: without-job
        name: Without a job
        default: "no"
        help: A millionaire pays nothing for this.
        choices:
          - {name: "No"}
          - {name: "Yes", cost: '0 if option.tier == "millionaire" else 25'}
  - name: Write-in Advantage
    kind: advantage
    cost: proposed
    subject: Advantage
    tags: write-in
    describe: What it does
    summary: An advantage of your own making, at a price that the GM confirms.

  # Disadvantages
  - name: Addiction
    kind: disadvantage
    cost: options
    subject: Substance
    subject_optional: true
    summary: You suffer when you go without some substance.
    effect: A mild need brings small penalties and a moderate one large ones. A high need can kill.
    options:
      - name: Rarity
        min: 5
        max: 35
        help: In points, from 5 for cigarettes to 35 for uranium.
      - name: Frequency
        choices:
          - {name: Monthly, cost: 5}
          - {name: Weekly, cost: 10}
          - {name: Daily, cost: 15}
          - {name: Constant, cost: 25}
      - name: Need
        choices:
          - {name: Mild, cost: 5}
          - {name: Moderate, cost: 20}
          - {name: High, cost: 50}
    rulings:
      - The book's table starts it at 10, but its cheapest options add up to 15. The options win.
  - name: Allergy
    kind: disadvantage
    cost: options
    subject: Substance
    subject_optional: true
    summary: Some substance makes you ill or weak.
    options:
      - name: Exposure
        choices:
          - {name: Swallowed}
          - {name: Touched, cost: 5}
          - {name: Nearby, cost: 15}
      - name: Duration
        choices:
          - {name: Minutes, cost: 5}
          - {name: Hours, cost: 10}
          - {id: day, name: A day, cost: 20}
      - name: Effect
        choices:
          - {id: mild, name: "Mild – −1 to rolls", cost: 10}
          - {id: strong, name: "Strong – −2 to everything", cost: 20}
          - {id: extreme, name: "Extreme – lost powers or worse", cost: 30}
  - name: Aura
    kind: disadvantage
    cost: options
    subject: What people sense
    subject_optional: true
    summary: Something uncanny about you draws attention.
    effect: Stealth is a little harder, much harder or hopeless, by degree. Witnesses struggle to describe it.
    options:
      - name: Degree
        choices:
          - {id: noticed, name: Noticed up close, cost: 15}
          - {name: Stared at, cost: 30}
          - {name: Unmissable, cost: 50}
  - name: Code of Honor
    kind: disadvantage
    cost: options
    subject: Code
    subject_optional: true
    summary: You live by rules that tie your hands.
    effect: Each breach costs a point of Will Reserve.
    options:
      - name: Scope
        choices:
          - {id: easy, name: "Easy – such as no meat", cost: 5}
          - {id: hard, name: "Hard – such as harming nobody", cost: 50}
          - {id: extreme, name: "Extreme – such as no technology", cost: 75}
      - name: Strictness
        choices:
          - {name: Bends}
          - {id: firm, name: "Firm – broken only to save loved ones", cost: 25}
          - {id: absolute, name: "Absolute – death comes first", cost: 50}
  - name: Compulsion
    kind: disadvantage
    cost: options
    subject: Urge
    subject_optional: true
    summary: There is something that you must keep doing or carrying.
    effect: A kind GM allows ever harder Discipline rolls to hold out.
    options:
      - name: Habit
        choices:
          - {id: minor, name: "Minor – a small ritual", cost: 10}
          - {id: major, name: "Major – such as blurting words", cost: 25}
          - {id: constant, name: "Constant – never without it", cost: 50}
      - name: When denied
        choices:
          - {name: Jittery, cost: -5}
          - {id: distracted, name: "Distracted – small penalties", cost: 10}
          - {id: collapses, name: Collapses or bolts, cost: 50}
  - name: Curiosity
    kind: disadvantage
    cost: options
    subject: About
    subject_optional: true
    summary: You cannot leave a mystery alone.
    effect: Roll Discipline to stay put. Each success makes the next roll harder.
    options:
      - name: Timing
        choices:
          - {id: often, name: "Often – every session", cost: 25}
          - {name: Worst moments, cost: 40}
      - name: Pull
        choices:
          - {id: normal, name: "Normal – Discipline 16 resists"}
          - {id: strong, name: "Strong – Discipline 22 resists", cost: 25}
          - {name: Irresistible, cost: 50}
  - name: Dark Secret
    kind: disadvantage
    cost: options
    subject: Secret
    subject_optional: true
    secret: true
    summary: Your companions would turn on you if they knew.
    effect: Work it out with the GM.
    options:
      - name: Degree
        choices:
          - {id: minor, name: "Minor – you would lose their trust", cost: 35}
          - {id: major, name: "Major – they might cast you out or kill you", cost: 75}
    rulings:
      - The book's table starts it at 30, but its text says 35. The text wins.
  - name: Deformity
    kind: disadvantage
    cost: options
    subject: Feature
    subject_optional: true
    summary: A disfigurement that people remember.
    options:
      - name: Degree
        choices:
          - {id: minor, name: "Minor – can be hidden", cost: 15}
          - {id: major, name: "Major – cannot be hidden", cost: 30}
  - name: Driving Goal
    kind: disadvantage
    cost: options
    subject: Goal
    subject_optional: true
    summary: One aim crowds out the rest of your life.
    effect: The better the chance to further it, the harder it is to resist.
    options:
      - name: Degree
        choices:
          - {id: minor, name: "Minor – it preoccupies you", cost: 15}
          - {id: major, name: "Major – Discipline 16 to pass up a lead", cost: 50}
  - name: Enemy
    kind: disadvantage
    cost: options
    subject: Who
    subject_optional: true
    summary: A foe who keeps coming back.
    options:
      - name: Degree
        choices:
          - {id: minor, name: "Minor – meddles with the group", cost: 50}
          - {id: major, name: "Major – endangers the group", cost: 100}
    rulings:
      - The book's enemy for 300 points is a joke, and is not on offer.
  - name: Hard of Hearing
    kind: disadvantage
    cost: options
    subject: Note
    subject_optional: true
    summary: You miss or mistake what is said, above all in a fight.
    options:
      - name: Degree
        choices:
          - {id: minor, name: "Minor – a hearing aid helps", cost: 30}
          - {id: major, name: "Major – nothing helps", cost: 60}
  - name: Hatred
    kind: disadvantage
    cost: options
    subject: Hated thing
    subject_optional: true
    summary: You cannot be civil near something that you loathe.
    options:
      - name: Target
        choices:
          - {name: Uncommon, cost: 15}
          - {name: Common, cost: 30}
      - name: Pull
        choices:
          - {id: normal, name: "Normal – Discipline 13 or be rude"}
          - {id: strong, name: "Strong – Discipline 20 or drive it out", cost: 15}
          - {id: violent, name: "Violent – Discipline 22 or drive it out, 20 or attack", cost: 25}
  - name: Nightmares
    kind: disadvantage
    cost: options
    subject: About
    subject_optional: true
    summary: Bad dreams ruin your sleep about once a week.
    options:
      - name: Degree
        choices:
          - {id: minor, name: "Minor – tired the next day", cost: 15}
          - {id: major, name: "Major – −1 to most things on bad days", cost: 30}
  - name: Phobia
    kind: disadvantage
    cost: options
    subject: Feared thing
    subject_optional: true
    summary: Something fills you with dread.
    effect: To go close takes Courage 16 if the pull is normal, 22 if strong, and a miracle if overwhelming.
    options:
      - name: Target
        choices:
          - {name: Uncommon, cost: 15}
          - {name: Common, cost: 40}
      - name: Pull
        choices:
          - {id: normal, name: "Normal – Courage 13 or cower"}
          - {id: strong, name: "Strong – Courage 20 or flee", cost: 15}
          - {id: overwhelming, name: "Overwhelming – Courage 25 or flee", cost: 25}
  - name: Poor Vision
    kind: disadvantage
    cost: options
    subject: Note
    subject_optional: true
    summary: You see badly, and surgery cannot mend it.
    options:
      - name: Degree
        choices:
          - {id: minor, name: "Minor – needs glasses or lenses", cost: 10}
          - {id: major, name: "Major – all but blind without glasses", cost: 25}
  - name: Shy
    kind: disadvantage
    cost: options
    subject: Note
    subject_optional: true
    summary: Strangers and audiences tie your tongue.
    options:
      - name: Degree
        choices:
          - {id: minor, name: "Minor – quiet, and dreads speeches", cost: 15}
          - {id: major, name: "Major – freezes when put on the spot", cost: 50}
  - name: Temper
    kind: disadvantage
    cost: options
    subject: What sets it off
    subject_optional: true
    summary: Certain things send you into a rage.
    options:
      - name: Trigger
        choices:
          - {name: Uncommon, cost: 5}
          - {id: common, name: "Common – once or twice a week", cost: 15}
          - {name: Daily, cost: 50}
      - name: Pull
        choices:
          - {id: yells, name: "Yells – Discipline 13 resists", cost: 5}
          - {id: storms-off, name: "Storms off – Discipline 16 resists", cost: 15}
          - {id: attacks, name: "Attacks – Discipline 22 resists", cost: 30}
  - name: Write-in Disadvantage
    kind: disadvantage
    cost: proposed
    subject: Disadvantage
    tags: write-in
    describe: What it does
    summary: A weakness of your own making, at a worth that the GM confirms.

  # Powers
  - name: Write-in Power
    kind: power
    cost: proposed
    subject: Power
    tags: write-in
    describe: What it does
    summary: A power of your own making, at a price that the GM confirms.
    effect: Agree with the GM what it does, and how much Numina Reserve it spends or ties up.
    rulings:
      - Our copy of the book has no chapter on powers, so every power is written in.
