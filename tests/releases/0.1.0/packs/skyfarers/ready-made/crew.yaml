templates:
  - name: Deckhand
    role: concept
    summary: Strong, and at home aloft.
    picks: [{trait: brawn, level: 4}, {trait: wits, level: 2}, {trait: rigging, level: 3}]
