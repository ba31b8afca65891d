name: Voodoo
summary: Adds the voodoo doll, which hurts from afar. The GM may ask a priest to serve a Loa through a Moral Code.
position: 95
requires: magic

rulings:
  - >-
    The book leaves it to the GM whether a priest needs a Moral Code, so nothing requires one. A code that serves a Loa
    asks for a task a level in every period.

traits:
  moral-code:
    facts: {"Tasks a period, if it serves a Loa": "{level}"}

entries:
  - name: Enchant Voodoo Doll
    kind: spell
    category: Item Manipulation
    cost: hard
    facts: {MANA: 2 per Blue Star, Most Blue Stars: "{level}"}
    summary: Stick pins in a doll to give its likeness a Blue Star each, from any distance.
    effect: >-
      The doll must resemble the victim and carry their hair or something that they own. You can use a pin a level. The
      pain stops when the period ends or the doll is destroyed.
    time: 10 minutes
    rulings: The level caps the Blue Stars, as the rule for pins says, and not the MANA. So level 1 gives one star for 2 MANA.
