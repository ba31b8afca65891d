from io import StringIO

from django.core.management import call_command
from django.urls import reverse

from accounts.models import User
from campaigns.models import Campaign


def test_a_newcomer_finds_the_season_under_way(db, client_of):
    call_command("demo", stdout=StringIO())
    season, making = (Campaign.objects.get(game=game) for game in ("rtlb", "glowing-portal"))
    assert [bool(episode.checked_out_at) for episode in season.episodes.all()] == [True, True, False]
    gm, paula = (client_of(User.objects.get(username=name)) for name in ("gm", "paula"))
    odile = season.characters.get(sharing="sheet").get_absolute_url()
    assert "Lamp oil" in paula.get(odile).text
    assert "One page is cut out" in paula.get(f"{odile}downtime/").text
    assert "who pays for the lamp oil" in gm.get(f"{season.get_absolute_url()}downtime/").text
    assert "The coxswain says" in gm.get(reverse("review_queue", args=[season.id])).text
    assert making.auctions.exists()
    call_command("reconcile", stdout=StringIO())
