import csv
import io
from datetime import timedelta
from zipfile import ZipFile

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.ids import random_id
from accounts.models import Notification, Operation, User
from campaigns import members
from characters.cast import assignment
from characters.models import Character
from exchange.account_data.download import write_archive
from play.episodes import attendance, services
from play.episodes.models import Attendee, Episode, SignUp, SignUpAnswer
from play.episodes.sign_ups import attendees, questions
from play.episodes.sign_ups.questions import Wording
from rules.engine import Unreadable
from tests.exchange.campaign_files.files import exported, forged, imported, tables_in
from tests.support.factories import MembershipFactory
from tests.support.table import fresh

SECRET = "Allergic to wasps"


@pytest.fixture
def asked(table, schedule):
    """Joan's player is coming, has paid, and has answered a plain question and a sensitive one."""
    episode, joan, now = schedule(), table.draft(), timezone.now()
    meal = questions.add(episode, Wording("Meal", "one", "Meat\n=Vegan", required=True), now)
    health = questions.add(episode, Wording("Health", "long", sensitive=True), now)
    episode.sign_ups.create(character=joan, coming=True)
    attendees.save_answers(episode, joan, table.owner, {meal.id: "=Vegan", health.id: SECRET}, now)
    attendees.set_paid(episode, joan, True)
    return episode, joan, health


def own_download(user):
    write_archive(user, file := io.BytesIO())
    with ZipFile(file) as archive:
        return "".join(archive.read(name).decode() for name in archive.namelist())


def test_a_gm_asks_and_a_player_answers_as_they_sign_up(table, schedule, client_of):
    episode, joan, gm, owner = schedule(), table.draft(), client_of(table.gm), client_of(table.owner)
    here = episode.get_absolute_url()
    refused = gm.post(f"{here}questions/", {"text": "Meals", "kind": "several", "choices": "Tea\nTea"})
    assert "Choice 2 is the same as an earlier one" in refused.text
    gm.post(f"{here}questions/", {"text": "Meals", "kind": "several", "choices": "Tea\nSupper", "required": "on"})
    gm.post(f"{here}questions/", {"text": "Health", "kind": "long", "sensitive": "on"})
    meals, health = episode.questions.all()
    form = owner.post(f"{here}answer/", {"coming": joan.id}).url.partition("#")[0]
    assert "It is erased on" in owner.get(form).text
    refused = owner.post(form, {health.id: SECRET})
    assert (refused.status_code, SECRET in refused.text, episode.sign_ups.exists()) == (422, True, False)
    owner.post(form, {health.id: SECRET, meals.id: ["Tea", "Supper"], "op": "1"})
    assert gm.get(here).context["tallies"][0].counts == [("Tea", 1), ("Supper", 1)]
    assert SECRET not in str([list(model.objects.values()) for model in (Notification, Operation)])

    # A GM's form, opened before the player wrote, changes only what the GM changes.
    gm.post(f"{here}answers/{joan.id}/", {meals.id: "Tea"})
    assert set(SignUpAnswer.objects.values_list("text", flat=True)) == {"Tea", SECRET}
    assert gm.post(f"{here}questions/", {"remove": health.id}).status_code == 422
    gm.post(f"{here}questions/", {"up": health.id})
    starts = f"{timezone.now().year + 2}-05-17T19:00"
    new = {"name": "Next", "periods": "Day", "remind_days": 2, "starts": starts, "same_questions": "on"}
    gm.post(f"{table.campaign.get_absolute_url()}episodes/new/", new)
    copied = Episode.objects.get(name="Next").questions.values_list("text", "sensitive", "answers")
    assert list(copied) == [("Health", True, None), ("Meals", False, None)]


def test_a_new_required_question_notifies_those_coming_until_they_answer(table, asked, client_of):
    episode, joan, _health = asked
    lift = questions.add(episode, Wording("Lift", required=True), timezone.now())
    unread = table.owner.notifications.filter(read=False, text__contains="new question")
    assert (unread.count(), client_of(table.gm).get(episode.get_absolute_url()).context["counts"]["incomplete"]) == (
        1,
        1,
    )
    attendees.save_answers(episode, joan, table.owner, {lift.id: "No"}, timezone.now())
    assert not unread.exists()


def test_a_sensitive_answer_reaches_a_gm_who_asks_and_never_staff_even_once_unmarked(table, asked, client_of):
    episode, joan, health = asked
    here, gm = episode.get_absolute_url(), client_of(table.gm)
    staff = client_of(MembershipFactory(campaign=table.campaign, role="staff").user)
    questions.change(episode, health.id, 1, Wording("Health", "long"), timezone.now())
    attendees.save_answers(episode, joan, table.owner, {health.id: f"{SECRET}!"}, timezone.now())
    paths = ["", f"?question={health.id}", f"answers/{joan.id}/", "sign-ups.csv", "sign-ups.csv?sensitive=yes"]
    assert [SECRET in gm.get(here + path).text for path in paths] == [False, True, True, False, True]
    assert not any(SECRET in staff.get(here + path).text for path in paths)
    assert [len(client.get(f"{here}?q=wasps").context["page"]) for client in (gm, staff)] == [1, 0]
    header, row = csv.reader(io.StringIO(gm.get(f"{here}sign-ups.csv").content.decode("utf-8-sig")))
    assert [dict(zip(header, row, strict=True))[name] for name in ("Sign-up", "Paid", "Meal")] == [
        "Coming",
        "Yes",
        "'=Vegan",
    ]


def test_after_thirty_days_a_sensitive_answer_is_nowhere_whether_or_not_the_worker_has_run(table, asked, client_of):
    episode, joan, health = asked
    now, here, gm = timezone.now(), episode.get_absolute_url(), client_of(table.gm)
    attendees.erase_expired(episode.erased_at - timedelta(seconds=1))
    assert SECRET in own_download(table.owner)
    raw = exported(table.campaign)
    Episode.objects.update(starts=now - timedelta(days=31), cancelled=True)
    paths = [f"?question={health.id}", f"answers/{joan.id}/", "sign-ups.csv?sensitive=yes"]
    seen = [gm.get(here + path).text for path in paths] + [
        own_download(table.owner),
        tables_in(exported(table.campaign)),
    ]
    assert SECRET not in str(seen)

    tables = tables_in(raw)
    tables["episodes.episode"][0]["starts"] = (now - timedelta(days=31)).isoformat()
    twin = imported(table.other_gm, forged(raw, tables))
    assert [each.text for each in SignUpAnswer.objects.filter(attendee__episode__campaign=twin)] == ["=Vegan"]
    attendees.erase_expired(now)
    assert list(SignUpAnswer.objects.values_list("text", flat=True)) == ["=Vegan", "=Vegan"]


def test_a_mistyped_year_erases_nothing_and_a_later_date_brings_nothing_back(table, asked):
    episode, starts = asked[0], asked[0].starts
    with pytest.raises(services.InvalidPlan, match="would be erased"):
        services.change(episode, table.gm, 1, services.Plan("The Fair", starts - timedelta(days=365)), ["Day"])
    Episode.objects.update(starts=starts - timedelta(days=40))
    services.change(episode, table.gm, 1, services.Plan("The Fair", starts), ["Day"])
    assert list(SignUpAnswer.objects.values_list("text", flat=True)) == ["=Vegan"]


def test_answers_and_the_paid_tick_stay_with_the_person(table, asked, client_of):
    episode, joan, _health = asked
    here, twin = episode.get_absolute_url(), table.draft(name="Twin")
    change = assignment.Recasting(assignment.billing(joan), f"@{table.fellow.username}", another=True)
    assignment.recast(table.campaign, {joan.id: change})
    assert SECRET not in client_of(table.fellow).get(f"{here}answers/{joan.id}/").text + own_download(table.fellow)
    owner = client_of(table.owner)
    assert ">Paid<" in owner.post(f"{here}answer/", {"coming": twin.id}, follow=True).text
    assert SECRET in owner.get(f"{here}answers/{twin.id}/").text
    members.leave(table.campaign, table.owner)
    assert not SignUpAnswer.objects.exists()


@pytest.mark.parametrize("claims", [True, False])
def test_imported_answers_go_to_the_player_who_claims_and_not_to_another_who_is_cast(table, asked, claims):
    User.objects.filter(pk=table.owner.pk).update(display_name="Pat Lee")
    twin, now = imported(table.other_gm, exported(table.campaign)), timezone.now()
    joan, episode, user = twin.characters.get(), twin.episodes.get(), MembershipFactory(campaign=twin).user
    assert (len(attendees.answers_of(episode, joan, now)), attendance.answers([episode], [joan])[0].paid) == (2, True)
    if claims:
        assignment.claim(joan, joan.claim_token, user)
    else:
        assignment.recast(twin, {joan.id: assignment.Recasting("Pat Lee", f"@{user.username}", another=True)})
    assert (len(attendees.answers_of(episode, fresh(joan), now)), episode.sign_ups.count()) == (
        (2, 1) if claims else (0, 0)
    )


def test_an_edited_file_cannot_unmark_a_sensitive_answer_by_a_slip(table, asked):
    tables = tables_in(raw := exported(table.campaign))
    for row in tables["episodes.signupanswer"]:
        row["sensitive"] = False
    twin = imported(table.other_gm, forged(raw, tables))
    assert SignUpAnswer.objects.get(question__episode__campaign=twin, sensitive=True).text == SECRET
    del tables["episodes.signupquestion"][0]["sensitive"]
    with pytest.raises(Unreadable, match=r"sensitive.*is required"):
        imported(table.other_gm, forged(raw, tables))


def test_a_file_with_a_date_at_the_end_of_time_is_refused(table, asked):
    tables = tables_in(raw := exported(table.campaign))
    tables["episodes.episode"][0]["starts"] = "9999-12-20T12:00:00+00:00"
    with pytest.raises(Unreadable, match=r"starts.*year"):
        imported(table.other_gm, forged(raw, tables))


def test_at_600_the_page_is_small_and_takes_the_queries_of_60(table, asked, client_of):
    episode, joan, _health = asked
    Episode.objects.update(cap=40)
    here, gm, meal = episode.get_absolute_url(), client_of(table.gm), episode.questions.first()
    note, fields = questions.add(episode, Wording("Note", "long"), timezone.now()), Character.objects.values().get()

    def grow(numbers):
        cast = Character.objects.bulk_create(
            Character(**fields | {"id": random_id(), "owner_id": None, "name": f"C{n}", "player_name": f"P{n}"})
            for n in numbers
        )
        turns = (n if n >= 40 else None for n in numbers)
        SignUp.objects.bulk_create(
            SignUp(episode=episode, character=each, coming=True, turn=next(turns)) for each in cast
        )
        people = Attendee.objects.bulk_create(Attendee(episode=episode, character=each) for each in cast)
        SignUpAnswer.objects.bulk_create(
            SignUpAnswer(attendee=each, question=note, text="word " * 200) for each in people
        )
        gm.get(here)
        with CaptureQueriesContext(connection) as queries:
            page = gm.get(here, {"question": note.id})
        return len(queries), page

    (small, _page), (large, page) = grow(range(1, 60)), grow(range(60, 600))
    assert (large, len(page.content) < 100_000) == (small, True)
    assert [page.context["counts"][name] for name in ("", "coming", "waiting", "unpaid")] == [600, 40, 560, 39]
    assert [row.sign_up.in_line for row in gm.get(here, {"show": "waiting", "page": 2}).context["page"]][:2] == [41, 42]
    chose = gm.get(here, {"question": meal.id, "choice": 2}).context["page"]
    assert [row.sign_up.character.id for row in chose] == [joan.id]
