position: 4
groups:
  - name: Unarmed charts
    module: damage-charts
    summary: After a hit, roll 1d10 for its Stars. R is Red, Y is Yellow and B is Blue.
    items:
      - name: Fists
        id: fists-chart
        summary: Punches.
        chart: {Damage: [1Y, 1Y, 1Y, 1Y, 1Y, 1Y, 2Y, 1Y+1R, 3Y, 2Y+1R]}
      - name: Feet
        id: feet-chart
        summary: "Kicks: −2 to hit with Unarmed Combat, but not with Martial Arts Attack."
        chart: {Damage: [1Y, 1Y, 1Y, 1Y, 2Y, 2Y, 2Y, 1Y+1R, 1Y+2R, 2Y+2R]}
      - name: Headbutt
        id: headbutt-chart
        summary: On a result with *, you take 1 Yellow Star yourself.
        chart: {Damage: ["*", "*", 1Y*, 1Y, 1Y, 2Y, 3Y, 3Y+1R, 3Y+2R, 3Y+3R*]}
  - name: Close weapon charts
    module: damage-charts
    summary: After a hit, roll 1d10 for its Stars. R is Red, Y is Yellow and B is Blue.
    items:
      - name: Blackjack/Sap
        id: blackjack-sap-chart
        summary: A small weighted cosh.
        chart: {Damage: [1Y, 1Y, 1Y, 1Y, 2Y, 2Y, 2Y, 1Y+1R, 2Y+1R, 3Y+1R]}
      - name: Brass Knuckles
        id: brass-knuckles-chart
        summary: Metal worn over the fist.
        chart: {Damage: [1Y, 1Y, 1Y, 2Y, 2Y, 2Y, 2Y, 3Y, 3Y+1R, 2Y+3R]}
      - name: Bottle, Unbroken
        id: bottle-unbroken-chart
        summary: It breaks on a result with *.
        chart: {Damage: [1Y, 1Y, 1Y, 1Y*, 1Y*, 2Y*, 1Y+1R*, 2Y+1R*, 1Y+2R*, 2Y+2R*]}
      - name: Bottle, Broken
        id: bottle-broken-chart
        summary: Jagged glass.
        chart: {Damage: [1Y, 1Y, 1Y, 1Y, 1R, 1R, 1Y+1R, 1Y+2R, 2Y+2R, 1Y+3R]}
      - name: Small Club, Rock, Pool Cue
        id: small-club-rock-pool-cue-chart
        summary: Light blunt things, swung by hand.
        chart: {Damage: [1Y, 1Y, 1Y, 1Y, 1Y, 1R, 1R, 2Y+1R, 3Y+1R, 2Y+3R]}
      - name: Big Club, Hammer, Staff
        id: big-club-hammer-staff-chart
        summary: Heavy blunt things. A staff reaches 10 feet.
        chart: {Damage: [1Y, 1Y, 1Y, 2Y, 2Y, 1Y+1R, 2Y+1R, 3Y+1R, 4Y+1R, 5Y+1R]}
      - name: Small Knife
        id: small-knife-chart
        summary: Held or thrown.
        chart: {Damage: [1R, 1R, 1R, 1R, 1R, 1R, 2R, 2R, 3R, 4R]}
      - name: Big Knife
        id: big-knife-chart
        summary: Held or thrown.
        chart: {Damage: [1R, 1R, 1R, 1R, 2R, 2R, 3R, 3R, 4R, 5R]}
      - name: 1-Handed Sword
        id: 1-handed-sword-chart
        summary: An ordinary sword.
        chart: {Damage: [1R, 1R, 1R, 1Y+1R, 2R, 1Y+2R, 2Y+2R, 1Y+3R, 1Y+4R, 2Y+4R]}
      - name: Fencing Sword
        id: fencing-sword-chart
        summary: A light thrusting blade.
        chart: {Damage: [1R, 1R, 1R, 1R, 2R, 2R, 2R, 3R, 4R, 4R]}
      - name: 2-Handed Sword
        id: 2-handed-sword-chart
        summary: Too heavy for most people.
        numbers: {Least STR: 4}
        chart: {Damage: [2Y, 2Y, 1Y+1R, 1Y+2R, 2Y+2R, 2Y+2R, 2Y+3R, 2Y+3R, 2Y+4R, 3Y+4R]}
      - name: Chainsaw
        id: chainsaw-chart
        summary: A power tool put to bad use.
        chart: {Damage: [1Y, 1R, 2R, 2R, 3R, 1Y+3R, 4R, 5R, 5R, 6R]}
      - name: Spear
        id: spear-chart
        summary: Held or thrown.
        numbers: {Reach: 10 feet}
        chart: {Damage: [1Y, 1Y, 1Y, 2Y, 1R, 1Y+1R, 1Y+1R, 3R, 3R, 2Y+3R]}
  - name: Ranged weapon charts
    module: damage-charts
    summary: After a hit, roll 1d10 for its Stars. R is Red, Y is Yellow and B is Blue.
    items:
      - name: Slingshot, Thrown Rock
        id: slingshot-thrown-rock-chart
        summary: A flying stone.
        chart: {Damage: [1Y, 1Y, 1Y, 1Y, 1Y, 2Y, 1Y+1R, 1Y+1R, 2Y+1R, 2Y+2R]}
      - name: Bow and Arrow
        id: bow-and-arrow-chart
        summary: One arrow from a bow.
        chart: {Damage: [1R, 1R, 1R, 1R, 1R, 2R, 2R, 2R, 3R, 4R]}
      - name: Pistol
        id: pistol-chart
        summary: An ordinary handgun.
        numbers: {Shots: 6}
        chart: {Damage: [1Y, 1Y+1R, 1Y+1R, 2R, 2R, 3R, 3R, 3R, 4R, 4R]}
      - name: Shotgun
        id: shotgun-chart
        summary: Everyone within the target's reach also takes 1 Red Star on a result with *, or 2 with °.
        numbers: {Shots: 1}
        chart: {Damage: [1Y, 1Y+1R, 1Y+2R, 1Y+3R, 1Y+3R, 4R*, 5R*, 6R*, 6R°, 6R°]}
      - name: Rifle
        id: rifle-chart
        summary: A long gun.
        numbers: {Shots: 12}
        chart: {Damage: [1Y, 1Y+1R, 1Y+2R, 3R, 3R, 4R, 4R, 5R, 5R, 5R]}
      - name: Machine Gun
        id: machine-gun-chart
        summary: An automatic firearm.
        numbers: {Shots: 20}
        chart: {Damage: [1R, 1Y+1R, 1Y+2R, 3R, 4R, 4R, 5R, 5R, 6R, 7R]}
      - name: Cap & Ball Pistol
        id: cap-ball-pistol-chart
        summary: A black-powder handgun.
        numbers: {Shots: 1}
        chart: {Damage: [1R, 1Y+1R, 2R, 2R, 2R, 3R, 3R, 3R, 4R, 4R]}
      - name: Taser
        id: taser-chart
        summary: Its Blue Stars are pain, and all fade together 10 minutes after the fight.
        chart: {Damage: [1B, 2B, 2B, 2B, 2B+1R, 3B+1R, 3B+2R, 4B+1R, 4B+1R, 4B+2R]}
      - name: Derringer
        id: derringer-chart
        summary: A pocket pistol.
        numbers: {Shots: 1}
        chart: {Damage: [1Y, 1R, 1R, 2R, 2R, 2R, 3R, 3R, 3R, 4R]}
      - name: Futuristic Laser Gun
        id: futuristic-laser-gun-chart
        summary: Choose a setting. Blue Stars are pain, and all fade together 10 minutes after the fight.
        chart:
          Stun: [1B, 2B, 2B, 2B, 2B, 3B, 3B, 4B, 5B, 6B]
          Kill: [1R, 2R, 2R, 2R, 2R, 3R, 3R, 4R, 5R, 6R]
  - name: Creature charts
    module: damage-charts
    summary: After a hit, roll 1d10 for its Stars. R is Red, Y is Yellow and B is Blue.
    items:
      - name: Venomous Snake
        id: venomous-snake-chart
        summary: V is a Red Star of venom, as under the Venom ability; ø is no damage.
        chart: {Damage: [ø, 1R, 1R, 1R+1V, 1R+1V, 1R+2V, 3V, 4V, 1R+4V, 5V]}
  - name: Artillery
    module: artillery
    summary: A ship has Hit Points. That many Stars disable it, and twice as many sink it.
    items:
      - name: Cannon
        numbers: {Rounds to load: 1, Rounds to fire: 1}
        chart: {Damage: [1Ys, 1Ys, 2Ys, 2Ys, 3Ys, 4Ys, 4Ys+1Rc, 2Ys+2Rs+2Rc, 4Rs+2Rc, 5Rs+3Rc]}
        summary: >-
          Roll 1d10 after a hit: Ys and Rs are Stars for the ship, and Rc for its crew. A challenge die of 1 followed
          by a 1 or 2 is a misfire, which hits your own ship.
