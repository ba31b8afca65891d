"""What the features of play have in common."""

from accounts.models import Notification
from play.fields import ProseField
from play.notifications import tell_players


def test_a_line_break_counts_once_as_it_did_in_the_box():
    assert ProseField(3).clean("a" * 49_998 + "\r\nb") == "a" * 49_998 + "\nb"


def test_a_player_hears_of_what_others_did_until_they_leave(table):
    joan = table.approved()
    Notification.objects.all().delete()
    tell_players([joan], "%(name)s paid.", "goods:character", table.owner)
    tell_players([joan], "%(name)s was paid %(sum)s.", "goods:character", table.gm, sum=5)
    table.campaign.memberships.filter(user=table.owner).delete()
    tell_players([joan], "%(name)s was paid again.", "goods:character", table.gm)
    told = Notification.objects.values_list("user", "text", "url")
    assert list(told) == [(table.owner.pk, "Joan was paid 5.", f"/characters/{joan.id}/goods/")]
