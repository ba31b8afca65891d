from characters.models import Faction
from play.announcements.models import Announcement, Audience


def plant(table, joan, secret):
    faction = Faction.objects.create(campaign=table.campaign, name="Those who are told", secret=True)
    faction.members.add(joan)
    told = Announcement.objects.create(
        campaign=table.campaign, title=secret, text=secret, audience=Audience.FACTION, faction=faction
    )
    return {"campaigns": {"announcement": told.id}}
