"""An episode that has been played, and its grid as a browser would send it."""

import re
from datetime import timedelta
from fractions import Fraction
from html import unescape

from django.utils import timezone

from accounts.ids import random_id
from accounts.models import User
from campaigns.models import Membership
from characters.ledger import reconcile
from characters.models import Character, LedgerStep
from play.checkout import confirmed_rows, corrections
from play.checkout.models import BankEntry, Receipt
from play.episodes.models import Episode, Period, SignUp
from tests.support.table import fresh


def played(campaign, periods=3, name="The Fog"):
    episode = Episode.objects.create(campaign=campaign, name=name, starts=timezone.now() - timedelta(days=1))
    Period.objects.bulk_create(Period(episode=episode, number=n, name=f"Period {n}") for n in range(periods))
    return episode


def sign_up(episode, *characters, periods=0, coming=True):
    for character in characters:
        answer = SignUp.objects.create(episode=episode, character=character, coming=coming)
        answer.periods.set(episode.periods.all()[:periods])


def crowd(episode, like, count):
    """Copies of an approved character, each with a player of their own, and signed up."""
    users = User.objects.bulk_create(User(username=random_id()) for _ in range(count))
    Membership.objects.bulk_create(Membership(campaign=episode.campaign, user=user) for user in users)
    fields = Character.objects.filter(id=like.id).values().get()
    made = Character.objects.bulk_create(
        Character(**fields | {"id": random_id(), "name": f"Extra {n:03}", "owner_id": user.pk})
        for n, user in enumerate(users)
    )
    steps = list(like.ledger.values("position", "kind", "rules_id", "step", "created"))
    LedgerStep.objects.bulk_create(LedgerStep(character=each, **step) for each in made for step in steps)
    SignUp.objects.bulk_create(SignUp(episode=episode, character=each, coming=True) for each in made)
    return made


def awards(character):
    return [step.priced.awarded for step in character.ledger.filter(kind="award")]


class Desk:
    """One open page of the grid."""

    def __init__(self, client, episode, query=""):
        self.client, self.url = client, f"/episodes/{episode.id}/checkout/{query}"
        self.read(client.get(self.url))

    def read(self, response):
        self.status, self.html, self.form = response.status_code, response.content.decode(), {}
        for tag in re.findall(r"<input [^>]*name=[^>]*>", self.html):
            name, value = re.search(r'name="(.*?)"', tag)[1], re.search(r'value="(.*?)"', tag, re.S)
            if 'type="checkbox"' not in tag or " checked" in tag:
                self.form[name] = unescape(value[1]) if value else "on"
        for name, text in re.findall(r'<textarea name="(.*?)"[^>]*>(.*?)</textarea>', self.html, re.S):
            self.form[name] = unescape(text)
        return self

    def type(self, row, **cells):
        self.form |= {f"{getattr(row, 'id', row)}.{cell}": str(text) for cell, text in cells.items()}
        return self

    def cell(self, row, cell):
        return self.form.get(f"{getattr(row, 'id', row)}.{cell}", "")

    def save(self):
        return self.read(self.client.post(self.url, self.form, follow=True))

    def press(self, **button):
        response = self.client.post(self.url, self.form | button, follow=True)
        self.url = response.redirect_chain[-1][0]
        return self.read(response)

    def confirm(self):
        return self.read(self.client.post(self.url, self.form | {"confirm": "1"}, follow=True))


class Correction(Desk):
    """The open form for correcting one character's check-out."""

    def __init__(self, client, episode, character):
        self.client, self.url = client, f"/characters/{character.id}/checkouts/{episode.id}/"
        self.read(client.get(self.url))


def correct(table, episode, character, **cells):
    row = confirmed_rows.opened(episode, character := fresh(character)).row
    typed = {cell: text for cell, text in (row.typed | cells).items() if text}
    return corrections.correct(episode, character, table.gm, row.seen, typed)


def reopen(table, episode):
    corrections.reopen(episode, table.gm, corrections.mark_of(episode))


def xp_of(character):
    """All that it has earned, from a ledger that reconciles."""
    character = fresh(character)
    assert list(reconcile.faults_of(character)) == []
    return sum(map(Fraction, character.checkpoint.get("earned", {}).values()))


def as_released():
    """Leaves receipts and gifts as release 0.2.0 wrote them, without the names of their entries."""
    for receipt in Receipt.objects.all():
        returned = [{"name": each["name"], "quantity": each["quantity"]} for each in receipt.returned]
        blank = {"position": None, "bank_entry": None, "money_paid": 0, "income_paid": 0}
        Receipt.objects.filter(id=receipt.id).update(returned=returned, **blank)
    BankEntry.objects.update(position=None)
