name: Timed escape
summary: Captives get free by themselves after a set time, and Escape Artist shortens the wait.
position: 10

entries:
  - id: escape-artist
    name: Escape Artist (Alternate)
    kind: skill
    category: Item Manipulation
    cost: easy
    uses: {count: level, per: period}
    facts: {Minutes off the wait: "{5 * level}"}
    summary: You get out of captivity 5 minutes sooner for each level.
    effect: Nothing is rolled. It shortens the time that the GM has set for any captive to get free.
    time: The usual wait, less 5 minutes a level
    rulings: It takes the place of the ordinary Escape Artist, at the same price. The book's index leaves it out.
