# The kinds that modules add, such as spells, join Abilities as groups of their own.
steps:
  - name: Concept
    page: concept
    summary: Say who your character is in a few words. Then take the kits that fit, and change any part of them later.
  - name: STATs
    id: stats
    kinds: stat
    summary: >-
      Decide how strong, nimble, clever and determined you are: 2 is average, and 6 is the best that a human can be.
      Points that you leave here can buy abilities.
  - name: Abilities
    kinds: [skill, aptitude, resource]
    summary: >-
      Choose what you have learned, what you were born with and what you can call on. A few that you are good at are
      more fun than many that you are poor at.
    suggests: [dodge, persuade, detect, first-aid, alertness, contact]
  - name: Handicaps
    kinds: handicap
    summary: Choose weaknesses that you will enjoy playing, or none. Each one gives you more points to spend.
    suggests: [dark-secret, moral-code, overconfident, responsibilities]
  - name: Gear
    page: gear
    summary: Choose what you carry when the game begins. Write in anything that the lists lack.
  - name: Story
    page: story
    summary: Say where your character comes from and what they want. The GM builds your part of the game from this.
  - name: Check
    page: check
    summary: See whether anything is left to do. Then hand the character in.
