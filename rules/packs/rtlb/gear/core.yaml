position: 1
money: ${}
groups:
  - name: Weapons
    summary: A hit does this many Stars. The book gives no prices, and players count their own ammunition.
    items:
      - {name: Axe, numbers: {Red Stars: 2, Yellow Stars: 1}, summary: A heavy chopping blade.}
      - {name: Blackjack, numbers: {Yellow Stars: 2}, summary: A small weighted cosh.}
      - {name: Bow/Arrow, numbers: {Red Stars: 1}, summary: One arrow from a bow.}
      - {name: Brass Knuckles, numbers: {Yellow Stars: 2}, summary: Metal worn over the fist.}
      - name: Club
        numbers: {Red Stars: 3}
        summary: A stout length of wood.
        rulings: Listed as printed, though the colours of the Club and the Mace were probably swapped.
      - {name: Crossbow, numbers: {Red Stars: 1}, summary: One bolt from a crossbow.}
      - {name: Fist, numbers: {Yellow Stars: 1}, summary: A bare-handed blow.}
      - name: Grenade
        numbers: {Red Stars: 2, Area: 10 feet}
        summary: Hurts everyone near the blast.
        rulings: With the area weapons plug-in, use the Simple Grenade and its 3 Red Stars.
      - {name: Handgun, numbers: {Red Stars: 3}, summary: Any pistol or revolver.}
      - {name: "Knife, Long", numbers: {Red Stars: 2}, summary: A dagger or hunting knife.}
      - {name: "Knife, Short", numbers: {Red Stars: 1}, summary: A pocket blade.}
      - {name: Large Gun, numbers: {Red Stars: 4}, summary: Any firearm bigger than a handgun.}
      - name: Mace
        numbers: {Yellow Stars: 3}
        summary: A club with a metal head.
        rulings: Listed as printed, though the colours of the Club and the Mace were probably swapped.
      - {name: Rock, numbers: {Yellow Stars: 2}, summary: A stone that fits the hand.}
      - {name: Spear, numbers: {Yellow Stars: 3, Or Red Stars: 2}, summary: "A hit does one colour or the other, not both."}
      - {name: Staff, numbers: {Yellow Stars: 3}, summary: A long wooden pole.}
      - {name: "Sword, Broad", numbers: {Red Stars: 3}, summary: A wide blade for one hand.}
      - {name: "Sword, Fencing", numbers: {Red Stars: 2}, summary: A light thrusting blade.}
      - {name: "Sword, Two Handed", numbers: {Red Stars: 3, Yellow Stars: 1}, summary: The largest kind of sword.}

  - name: Armor
    summary: Armor makes a weapon's Red Stars Yellow, and is ruined once it has changed its total.
    rulings: >-
      If you play with partial coverage, armor works when one die shows no more than its Complexity.
      These figures are for a d6; add 2 for a d10.
    items:
      - name: Bulletproof Vest
        price: 350
        numbers: {Stars a hit: All, Stars in total: 6, Complexity: 4, Concealable: Under clothing}
        summary: Every Red Star from a physical weapon arrives as Yellow.
      - name: Chainmail Shirt
        price: 200
        numbers: {Stars a hit: 2, Stars in total: 4, Complexity: 4, STR and DEX ratings: -1, Concealable: No}
        summary: Softens two Red Stars of each hit, but its weight hampers you.
      - name: Leather Vest
        price: 50
        numbers: {Stars a hit: 1, Stars in total: 6, Complexity: 4, Concealable: Under clothing}
        summary: Softens one Red Star of each hit.
      - name: Suit of Plate Mail
        price: 1000
        numbers: {Stars a hit: 3, Stars in total: 10, Complexity: 8, STR and DEX ratings: -2, Concealable: No}
        summary: Softens three Red Stars of each hit, but its weight hampers you badly.

  - name: Equipment
    summary: Prices suit a modern city. Bonuses to one rating never total more than 6.
    items:
      - name: Bomb Defusing Kit
        price: 50
        numbers: {Bonus: 2, Uses: Unlimited, Concealable: Yes}
        summary: Raises your rating when you defuse a bomb.
      - name: Bottle of Booze
        price: 10
        numbers: {Blue Stars: 1, Lasts: 30 minutes, Uses: 6, Concealable: Yes}
        summary: Each drink gives a Blue Star. Swung at someone it does 1 Red Star, and what was left is spilt.
      - name: Electrical Repair Kit
        price: 150
        numbers: {Bonus: 1, Uses: Unlimited, Concealable: Yes}
        summary: Some electrical things cannot be built or mended without it; on the rest it gives its bonus.
        rulings:
          - The price is the list's $150. The sample item card shows $15, and Complexity 7.
          - The book's “Create and Repair” is no entry; read it as Electronics.
      - name: Flashlight
        price: 5
        numbers: {Uses: Unlimited, Concealable: While off}
        summary: Enough light to see by in one room.
      - name: Mechanical Repair Kit
        price: 100
        numbers: {Bonus: 1, Uses: Unlimited, Concealable: Yes}
        summary: Some machines cannot be built or mended without it; on the rest it gives its bonus.
        rulings: The book's “Create and Repair” is no entry; read it as Mechanics.
      - name: Medical Kit
        price: 100
        numbers: {Bonus: 2, Uses: 2, Concealable: Yes}
        summary: Raises the rating of whichever Medical Skill you use it with.
      - name: Poison (Generic)
        price: 200
        numbers: {Red Stars: 6, Uses: 1, Concealable: Yes}
        summary: Only Physician, time or supernatural healing takes these Stars away.
