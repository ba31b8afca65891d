steps:
  - name: Concept
    page: concept
    summary: Say who your character is in a few words. Then take the kits that fit, and change any part of them later.
  - name: Attributes
    kinds: attribute
    summary: >-
      Decide what your character is naturally good and bad at. 3 is average, 6 is exceptional and 10 is the human limit.
  - name: Skills
    kinds: skill
    summary: >-
      Choose what you have learned: 1 is a novice and 5 a professional. You roll a skill together with an attribute, so
      choose skills that suit your best ones.
    suggests: [athletics, evade, brawl, basic-education, empathy, driving]
  - name: Advantages
    kinds: [advantage, power]
    summary: Choose a rare gift or a piece of good fortune. Most characters can afford one or two.
  - name: Disadvantages
    kinds: disadvantage
    summary: >-
      Choose weaknesses that you will enjoy playing. They give no points, but your GM may ask every character to have
      some.
  - name: Gear
    page: gear
    summary: Choose what you carry when the game begins. Write in anything that the lists lack.
  - name: Story
    page: story
    summary: Say where your character comes from and what they want. The GM builds adventures from this.
  - name: Check
    page: check
    summary: See whether anything is left to do. Then hand the character in.
