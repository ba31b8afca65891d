xp_per_period: 1
most_xp: 7
