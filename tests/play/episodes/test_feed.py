from datetime import timedelta

from icalendar import Calendar

from campaigns import members
from play.episodes import services


def test_a_members_feed_follows_moves_and_cancellations_until_it_is_renewed_or_they_leave(table, schedule, client_of):
    episode = schedule(place="Hall; east,\r\nEND:VEVENT")
    owner, anyone, page = client_of(table.owner), client_of(None), f"{table.campaign.get_absolute_url()}calendar/"

    def renew():
        return owner.post(page, follow=True).context["address"]

    def event(response):
        (found,) = Calendar.from_ical(response.content).events
        return found

    address = renew()
    first = event(anyone.get(address))
    assert first["location"] == "Hall; east,\nEND:VEVENT"
    assert event(owner.get(f"{episode.get_absolute_url()}episode.ics"))["uid"] == first["uid"]
    plan = services.Plan("The Fair", episode.starts + timedelta(days=1))
    services.change(episode, table.gm, 1, plan, ["Day"])
    services.set_cancelled(episode, table.gm, True)
    later = event(anyone.get(address))
    assert (later["uid"], later["status"], later["sequence"]) == (first["uid"], "CANCELLED", first["sequence"] + 2)
    assert later.start - first.start == timedelta(days=1)

    renewed = renew()
    assert [anyone.get(each).status_code for each in (address, renewed)] == [404, 200]
    members.leave(table.campaign, table.owner)
    assert anyone.get(renewed).status_code == 404
