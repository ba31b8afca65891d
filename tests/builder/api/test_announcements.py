import pytest

from characters.factions import services as factions
from play.announcements.models import Announcement


def test_a_gm_sends_once_and_each_member_lists_only_their_own(table, api):
    path, gm = f"campaigns/{table.campaign.id}/announcements", api(table.gm)
    faction = factions.create(table.campaign, "Cabal", True)
    factions.enrol(faction, [table.draft().id])
    secret = {"audience": "faction", "to": faction.id, "title": "Midnight"}
    first, repeat = (gm.post(path, secret, key="1") for _time in range(2))
    assert (first.status_code, first.json()["to"]["name"], repeat.json()) == (201, "Cabal", first.json())
    gm.post(path, {"audience": "everyone", "title": "Boots", "text": "Mud"})
    assert api(table.owner).post(path, secret).status_code == 403
    for user, titles in ((table.owner, ["Boots", "Midnight"]), (table.fellow, ["Boots"])):
        listed = api(user).get(path).json()
        assert ([each["title"] for each in listed["items"]], listed["count"]) == (titles, len(titles))


@pytest.mark.parametrize(
    "body",
    [{}, {"audience": "faction"}, {"audience": "episode", "to": "gone"}, {"audience": "everyone", "to": ""}],
)
def test_an_audience_that_is_unclear_is_never_taken_for_everyone(table, api, body):
    answer = api(table.gm).post(f"campaigns/{table.campaign.id}/announcements", {"title": "Boots", **body})
    assert (answer.status_code, Announcement.objects.count()) == (422, 0)
