from play.planner.models import Goal


def plant(table, joan, secret):
    goal = Goal.objects.create(character=joan, pick={"trait": "contact", "level": 3, "subject": secret})
    return {"characters": {"goal": goal.id}}
