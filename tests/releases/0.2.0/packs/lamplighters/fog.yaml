name: Fog
summary: Nights when one lamp cannot see the next.
entries:
  - {name: Fog Sight, kind: knack, cost: scarce, rating: nerve, needs: {trait: nerve, level: 3}, summary: Find the next post.}
