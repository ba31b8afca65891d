position: 3
money: ${}
groups:
  - name: Bombs and grenades
    module: area-weapons
    summary: >-
      Complexity is the target for defusing. A throw takes a round to ready, then Thrown Weapons against 6;
      a miss lands as many steps away as it failed by.
    items:
      - name: Simple Bomb
        price: 150
        numbers: {Red Stars: 4, Area: One room, Uses: 1, Complexity: 5, Concealable: Yes}
        summary: Has a timer or a motion trigger.
      - name: Complex Bomb
        price: 150
        numbers: {Red Stars: 1d6 or half of 1d10, Area: One room, Uses: 1, Complexity: 7, Concealable: No}
        summary: Has a timer, a motion trigger or any other trigger that its maker chooses.
      - name: Simple Grenade
        price: 150
        numbers: {Red Stars: 3, Area: One room, Uses: 1, Concealable: Yes}
        summary: Explodes one round after the throw, and nobody can defuse it.
        rulings: Without this plug-in, a grenade does the core list's 2 Red Stars.
      - name: Stun Grenade
        price: 250
        numbers: {Yellow Stars: 5, Area: One room, Resist: STR against 6, Uses: 1, Concealable: Yes}
        summary: Explodes one round after the throw, and nobody can defuse it. Whoever resists takes only 2 Yellow Stars.
      - name: Tear Gas Grenade
        price: 150
        numbers: {Blue Stars: 2 a round, Area: One room, Resist: STR against 5, Uses: 1, Concealable: Yes}
        summary: >-
          Bursts one round after the throw, and nobody can defuse it. Whoever resists takes 1 Star a round.
          Once you are clear of the gas, a Star fades each 5 minutes.
