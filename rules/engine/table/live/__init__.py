"""A character's condition in play. It needs a sheet and nothing else, so it serves a bestiary's creatures too.

condition = replay(play.live, sheet, [Change(kind="hit", amounts={"red": 3})])
condition = make(condition, sheet, Change(kind="heal", what="red"))  # Or raises Impossible.
condition.status, condition.amount("red"), condition.penalties
Now(condition, sheet).rating(line, line.ratings[0])  # A Figure whose terms explain the wounds.
"""
