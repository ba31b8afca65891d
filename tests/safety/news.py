"""Announcements and world pages for each audience, with a marker in every field."""

from play.announcements import services as announcements
from play.announcements.models import Post, Webhook
from play.episodes.models import Episode, SignUp
from play.world import services as world
from tests.safety.markers import marked, word


def plant(people):
    """Gives the routes' parameters."""
    campaign, gm = people.campaign, people.gm

    def send(which, *to):
        wording = announcements.Wording(marked(f"Announcement.title{which}"), marked(f"Announcement.text{which}"))
        return announcements.send(campaign, gm, wording, *to)

    def write(which, *readers):
        content = world.Content(marked(f"Page.title{which}"), marked(f"Page.source{which}"), *readers)
        return world.create(campaign, gm, content)

    first = Episode.objects.filter(campaign=campaign).first()
    hers = Episode.objects.create(campaign=campaign, name="Hers alone", starts=first.starts, cancelled=True)
    SignUp.objects.create(episode=hers, character=people.joan, coming=True)
    for_all = send("")
    send(", for her faction", "faction", people.faction.id)
    send(", for another faction", "faction", people.cabal.id)
    send(", for those coming", "episode", hers.id)
    announcements.withdraw(send(", withdrawn"), gm)
    # No host is allowed in tests, so it is never called.
    webhook = Webhook.objects.create(
        campaign=campaign, token=f"https://chat.invalid/webhooks/1/{word('Webhook.token')}"
    )
    Post.objects.create(webhook=webhook, announcement=for_all, state="done", due=None, message="1")

    write(", for her faction", "faction", people.faction.id)
    write(", for another faction", "faction", people.cabal.id)
    write(", for the GMs", "gms")
    world.remove(write(", removed", "everyone"), gm)
    earlier = world.Content(marked("Edition.title"), marked("Edition.source"), "gms")
    page = world.create(campaign, gm, earlier)
    source = f"[[{word('Page.source, a link')}]]\n\n# {marked('Page.source')}\n# b\n# c\n| {marked('Page.source')}\n|-"
    world.edit(page, gm, 1, world.Content(marked("Page.title"), source, "everyone"))
    return {"campaigns": {"announcement": for_all.id, "page": page.id}}
