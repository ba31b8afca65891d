from characters.models import Faction
from play.world.models import Audience, Page


def plant(table, joan, secret):
    faction = Faction.objects.create(campaign=table.campaign, name="Those who read", secret=True)
    faction.members.add(joan)
    written = {"title": secret, "source": secret, "audience": Audience.FACTION, "faction": faction}
    page = Page.objects.create(campaign=table.campaign, text=secret, **written)
    page.editions.create(number=1, **written)
    return {"campaigns": {"page": page.id}}
