xp_per_period: 2
most_xp: 5
