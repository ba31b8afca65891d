# An attribute is also known by its first three or four letters, where no other starts with them.
entries:
  appearance: [Looks]
  endurance: [Stamina]
  intelligence: [IQ, Intel, Intellect]
  will: [Willpower]
  ambidextrous: [Ambidexterity]
  brawl: [Brawling]
  code-of-honor: [Code of Honour]
  evade: [Evasion]
  lock-picking: [Lockpick, Pick Lock]
  throw: [Throwing]
