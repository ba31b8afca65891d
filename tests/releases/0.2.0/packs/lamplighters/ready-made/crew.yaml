templates:
  - name: Apprentice
    role: concept
    summary: Carries the ladder.
    picks: [{trait: nerve, level: 2}, {trait: stride, level: 3}, {trait: ladders, level: 1}]
