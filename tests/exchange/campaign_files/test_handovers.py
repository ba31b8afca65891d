"""After a move, a player's bank, notes and journals reach that player, and nobody else."""

import pytest
from django.urls import reverse

from accounts.models import User
from characters.cast import assignment
from characters.conversation import services as conversation
from characters.factions import services
from characters.models import Authorship
from play.checkout import xp_bank
from play.downtime.actions import journals_of
from play.downtime.models import Journal
from tests.characters.roster.pages import words
from tests.exchange.campaign_files.files import exported, imported
from tests.play.planting import plant
from tests.support.factories import MembershipFactory, UserFactory
from tests.support.table import fresh

pytestmark = pytest.mark.postgresql
EVERYTHING, NOTHING = (3, True, True), (0, False, False)


class Moved:
    """Sam plays Joan and Ann, and has 3 XP banked, a note and a journal. Bo plays Bert, and has 5 banked."""

    def __init__(self, table, client_of):
        for user, name in ((table.owner, "Sam"), (table.fellow, "Bo")):
            User.objects.filter(pk=user.pk).update(display_name=name)
        table.campaign.features = ["episodes", "downtime"]
        table.campaign.save()
        joan = table.approved()
        table.draft(name="Ann")
        table.draft(name="Bert", owner=table.fellow)
        xp_bank.deposit(table.campaign, table.gm, {table.owner.pk: 3, table.fellow.pk: 5})
        conversation.send(fresh(joan), table.gm, "For your eyes", table.owner.pk)
        episode = table.campaign.episodes.create(name="One", starts=joan.created)
        Journal.objects.create(episode=episode, character=joan, player=table.owner, text="Dear diary")
        self.client_of, self.gm = client_of, UserFactory()
        self.campaign = imported(self.gm, exported(table.campaign))
        self.page = reverse("campaign_files:people", args=[self.campaign.id])

    def character(self, name="Joan"):
        return self.campaign.characters.get(name=name)

    def member(self, name=""):
        return MembershipFactory(campaign=self.campaign, user=UserFactory(display_name=name)).user

    def cast(self, player, name="Joan", **more):
        character, wanted = self.character(name), player if isinstance(player, str) else f"@{player.username}"
        sent = {f"seen-{character.id}": assignment.billing(character), f"player-{character.id}": wanted}
        sent |= {f"{field}-{character.id}": value for field, value in more.items()}
        assert self.post(reverse("recast", args=[self.campaign.id]), sent).status_code == 302

    def claim(self, user, name="Joan"):
        assignment.claim(character := self.character(name), character.claim_token, user)

    def post(self, address, sent):
        return self.client_of(self.gm).post(address, sent)

    def stand_in(self, name):
        return User.objects.get(display_name=name, is_active=False).pk

    def hand_over(self, name, user):
        return self.post(self.page, {"person": self.stand_in(name), "member": user.pk})

    def take_back(self, name, user):
        return self.post(self.page, {"person": self.stand_in(name), "take_back": user.username})

    def held_by(self, user):
        joan = self.character()
        note = "For your eyes" in self.client_of(user).get(f"{joan.get_absolute_url()}messages/").text
        return xp_bank.balance(self.campaign, user), note, joan.owner == user and journals_of(joan).exists()


@pytest.fixture
def moved(table, client_of):
    return Moved(table, client_of)


@pytest.mark.parametrize("way", ["cast", "claim"])
def test_the_player_gets_everything_back(moved, way):
    getattr(moved, way)(sam := moved.member())
    assert moved.held_by(sam) == EVERYTHING


@pytest.mark.parametrize("way", ["cast", "claim"])
def test_a_corrected_spelling_loses_nothing(moved, way):
    for name in ("Joan", "Ann"):
        moved.cast("Sam Okafor", name)
    getattr(moved, way)(sam := moved.member())
    assert moved.held_by(sam) == EVERYTHING


def test_a_character_given_to_another_name_takes_nothing_with_it(moved):
    moved.cast("Alexandra")
    moved.claim(alex := moved.member())
    assert moved.held_by(alex) == NOTHING
    moved.cast(sam := moved.member(), "Ann")
    assert xp_bank.balance(moved.campaign, sam) == 3


@pytest.mark.parametrize("name", ["", "Sam Brown"])
def test_a_gm_can_say_that_it_is_someone_else(moved, name):
    page = moved.client_of(moved.gm).get(reverse("casting", args=[moved.campaign.id]))
    assert f'name="another-{moved.character().id}"' in page.text
    other = moved.member()
    for character in ("Ann", "Joan"):
        moved.cast(name or other, character, another="on")
    if name:
        moved.claim(other)
    assert moved.held_by(other) == NOTHING


def test_a_member_who_is_known_to_be_someone_else_gets_nothing(moved):
    moved.claim(bo := moved.member(), "Bert")
    moved.cast(bo)
    assert moved.held_by(bo) == (5, False, False)


def test_nor_does_one_who_has_another_players_name(moved):
    moved.cast(bo := moved.member("Bo"))
    assert moved.held_by(bo) == NOTHING


def test_nor_does_a_second_account_once_the_player_is_known(moved):
    moved.cast(sam := moved.member(), "Ann")
    moved.cast(other := moved.member())
    assert moved.held_by(other) == NOTHING
    moved.cast(sam)
    assert moved.held_by(sam) == EVERYTHING


def test_a_mistake_is_taken_back_and_put_right(moved):
    moved.cast(wrong := moved.member())
    xp_bank.deposit(moved.campaign, moved.gm, {wrong.pk: 2})
    moved.cast(sam := moved.member())
    assert moved.hand_over("Sam", sam).status_code == 409
    assert [moved.take_back("Sam", wrong).status_code for _ in range(2)] == [302, 302]
    assert moved.hand_over("Sam", sam).status_code == 302
    assert (moved.held_by(sam), xp_bank.balance(moved.campaign, wrong)) == (EVERYTHING, 2)
    assert moved.take_back("Sam", wrong).status_code == 409


def test_what_the_wrong_person_wrote_stays_theirs(moved):
    moved.cast(wrong := moved.member())
    journals_of(moved.character()).update(text="My own plans")
    moved.take_back("Sam", wrong)
    assert moved.character().journals.get().player == wrong


def test_what_has_been_spent_cannot_be_taken_back(moved):
    moved.cast(wrong := moved.member())
    xp_bank.give(moved.character(), wrong, 2)
    answer = moved.take_back("Sam", wrong)
    assert (answer.status_code, "has given 2 XP of it" in answer.text) == (422, True)
    assert moved.held_by(wrong) == (1, True, True)


def test_words_written_for_a_character_that_they_gave_up_still_go_with_their_account(moved):
    Authorship.objects.create(character=moved.character("Bert"), item="biography", by_id=moved.stand_in("Sam"))
    moved.claim(sam := moved.member())
    assert moved.character("Bert").authorships.get().by == sam


def test_a_bank_needs_no_character_to_be_handed_over(moved):
    gm = moved.client_of(moved.gm)
    assert moved.page in gm.get(reverse("casting", args=[moved.campaign.id])).text
    assert "Sam No account yet Waiting: 3 XP banked · 1 message · 1 journal" in words(gm.get(moved.page))
    moved.hand_over("Bo", bo := moved.member())
    assert moved.held_by(bo) == (5, False, False)


def test_only_a_gm_hands_over_and_only_this_campaigns_people_to_its_members(moved, table):
    sam, sent = moved.member(), {"person": moved.stand_in("Sam")}
    answers = [moved.client_of(each).post(moved.page, {**sent, "member": sam.pk}) for each in (sam, table.gm, None)]
    assert [answer.status_code for answer in answers] == [403, 404, 302]
    assert moved.hand_over("Sam", table.owner).status_code == 422
    assert moved.post(moved.page, {"person": table.owner.pk, "member": sam.pk}).status_code == 422
    assert moved.held_by(sam) == NOTHING


def test_no_page_of_a_moved_season_shows_a_stand_ins_username(table, user, client_of):
    joan = table.approved(xp=10)
    services.enrol(services.create(table.campaign, "The Guild", secret=True), [joan.id])
    plant(table, fresh(joan), "secret")
    conversation.send(fresh(joan), table.gm, "For your eyes", table.owner.pk)
    twin, gm = imported(user, exported(table.campaign)), client_of(user)
    copy = twin.characters.get(name="Joan")
    pages = [twin.get_absolute_url() + page for page in ("", "settings/", "casting/", "bank/", "downtime/", "goods/")]
    pages += [
        copy.get_absolute_url() + page for page in ("", "ledger/", "notes/", "messages/", "goods/", "live/?record")
    ]
    shown = {page: gm.get(page) for page in (*pages, copy.revisions.first().get_absolute_url())}
    assert [page for page, answer in shown.items() if answer.status_code != 200 or "stand-in" in answer.text] == []
    assert str(table.gm) in words(shown[pages[1]])
