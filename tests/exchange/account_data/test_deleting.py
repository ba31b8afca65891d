import pytest
from django.apps import apps

from accounts.models import User
from campaigns import members
from campaigns import services as campaigns
from campaigns.models import Campaign, Role
from characters.create import services
from characters.models import Character
from play.auctions.models import Auction
from play.downtime.models import Journal
from play.goods.models import Trade
from tests.support.table import fresh

PASSWORD = "correct horse battery"

# Every reference to a user. A new one needs a decision here, and perhaps a line in `download.py` and `deletion.py`.
GO_WITH_THE_ACCOUNT = {
    "account.EmailAddress.user",
    "accounts.Mail.user",
    "accounts.Notification.user",
    "accounts.Operation.user",
    "accounts.ResetLink.user",
    "accounts.Token.user",
    "accounts.User_groups.user",
    "accounts.User_user_permissions.user",
    "campaigns.Invitation_barred.user",
    "campaigns.Membership.user",
    "characters.PrivateNote.by",
    "checkout.BankEntry.user",
    "episodes.Attendee.player",
    "exchange.Handover.account",
    "exchange.Handover.stand_in",
}
STAY_WITHOUT_A_NAME = {
    "announcements.Announcement.by",
    "auctions.Bid.by",
    "auctions.Entrant.played_by",
    "campaigns.Invitation.created_by",
    "campaigns.RulesVersion.by",
    "characters.Authorship.by",
    "characters.Character.lent_to",
    "characters.Character.owner",
    "characters.FrozenText.by",
    "characters.LedgerStep.by",
    "characters.Message.by",
    "characters.Message.player",
    "characters.Note.by",
    "characters.Revision.decided_by",
    "characters.Revision.submitted_by",
    "characters.Tie.by",
    "checkout.BankEntry.by",
    "checkout.Effect.by",
    "checkout.Effect.ended_by",
    "checkout.Receipt.by",
    "downtime.Action.answered_by",
    "encounters.Move.by",
    "envelopes.Copy.opened_by",
    "exchange.CampaignImport.user",
    "exchange.UploadJob.by",
    "goods.Movement.by",
    "goods.Trade.proposer_owner",
    "live.Mark.by",
    "workshops.DesignEvent.by",
    "world.Edition.by",
}
SEEN_TO_BY_THE_SERVICE = {"auctions.Auction.host", "downtime.Journal.player"}


def test_every_reference_to_a_user_is_dealt_with():
    found = {}
    for model in apps.get_models(include_auto_created=True):
        for field in model._meta.concrete_fields:
            if field.related_model is User:
                found.setdefault(field.remote_field.on_delete.__name__, set()).add(str(field))
    assert found == {"CASCADE": GO_WITH_THE_ACCOUNT, "SET_NULL": STAY_WITHOUT_A_NAME, "PROTECT": SEEN_TO_BY_THE_SERVICE}


@pytest.fixture
def delete(client_of):
    def post(user, password=PASSWORD, **form):
        user.set_password(PASSWORD)
        user.save()
        client = client_of(user)
        seen = client.get("/accounts/delete/").context["prospect"].mark
        return client.post("/accounts/delete/", {"password": password, "seen": seen} | form, follow=True)

    return post


def exists(user):
    return User.objects.filter(pk=user.pk).exists()


def test_a_player_goes_with_their_solo_characters_and_the_campaign_keeps_its_ledger(table, joan, delete, client_of):
    solo = campaigns.solo_campaign(table.owner, "rtlb")
    copy = services.copy(joan, solo, table.owner, "Joan alone")
    table.submit(copy)
    steps = list(joan.ledger.values("position", "step", "created"))

    response = delete(table.owner)

    assert "Your account is deleted" in response.text
    assert not response.wsgi_request.user.is_authenticated
    assert not exists(table.owner)
    assert (fresh(joan).player, fresh(joan).checkpoint) == ("", joan.checkpoint)
    assert list(joan.ledger.values("position", "step", "created")) == steps
    assert not Campaign.objects.filter(solo=True).exists()
    assert not Character.objects.exclude(campaign=table.campaign).exists()
    assert not Journal.objects.exists()
    assert Trade.objects.get().outcome == "withdrawn"
    assert "is no longer in" in table.gm.notifications.latest("id").text
    pages = ["", "ledger/", "notes/"]
    assert [client_of(table.gm).get(joan.get_absolute_url() + page).status_code for page in pages] == [200] * 3


def test_the_last_gm_is_told_to_hand_over_and_may_then_go(table, joan, delete, client_of):
    refused = delete(table.gm)
    assert (refused.status_code, exists(table.gm)) == (422, True)
    assert "make someone else a co-GM" in refused.text

    members.set_role(table.campaign, table.gm, table.fellow, Role.GM)
    delete(table.gm)
    assert not exists(table.gm)
    assert Auction.objects.get().host == table.fellow
    for path in (
        joan.get_absolute_url() + "ledger/",
        joan.get_absolute_url() + "notes/",
        joan.revisions.get().get_absolute_url(),
    ):
        page = client_of(table.owner).get(path)
        assert (page.status_code, "by None" in page.text) == (200, False)


def test_a_campaign_with_no_other_member_goes_whole_but_never_without_a_warning(table, joan, delete):
    members.leave(table.campaign, table.fellow)
    # As the first release left it: no longer a member, and still the owner.
    table.campaign.memberships.filter(user=table.owner).delete()

    warned = delete(table.gm, seen="")
    assert (warned.status_code, exists(table.gm)) == (409, True)
    assert "the whole campaign is deleted" in warned.text

    delete(table.gm)
    assert not Campaign.objects.filter(id=table.campaign.id).exists()
    assert table.owner.characters.get(name="Joan").campaign.solo
    assert Campaign.objects.filter(memberships__user=table.other_gm).exists()


def test_a_wrong_password_deletes_nothing_and_guesses_run_out(user, delete):
    assert "That is not your password" in delete(user, "wrong").text
    assert [delete(user, "wrong").status_code for _ in range(10)] == [422] * 9 + [429]
    assert exists(user)


@pytest.mark.parametrize("path", ["/accounts/delete/", "/accounts/download/"])
def test_a_visitor_is_sent_to_sign_in(client_of, path):
    assert client_of(None).get(path).url.startswith("/accounts/login/")
