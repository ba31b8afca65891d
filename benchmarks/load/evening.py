"""The whole load test: the campaign, its users, and the runs in order."""

import secrets
import sys
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.db import transaction

from accounts.models import User
from benchmarks.cast import cast
from benchmarks.floor import STOCK
from benchmarks.load import audit
from benchmarks.load.browsing import Browser
from benchmarks.load.gms import GM
from benchmarks.load.importer import Importer
from benchmarks.load.players import Player, sign_in
from benchmarks.load.report import LIFELIKE, WITH_IMPORT
from benchmarks.load.running import Measured, Person, Run
from benchmarks.load.servers import serving
from benchmarks.visits import session_of
from campaigns.models import Role
from characters.ledger import steps
from characters.review import approval

PAUSE_SECONDS = 3
GMS = 4
CHANGES = ("clicks", "undos", "submissions", "approvals", "awards", "packs")


class Evening:
    def __init__(self, environment: dict[str, str], players: int, servers: int, seconds: float, imported: int) -> None:
        self.environment, self.servers, self.seconds = environment, servers, seconds
        self.password = secrets.token_urlsafe()
        self.runs: list[Measured] = []
        self.faults: list[str] = []
        _say(f"Making {players} characters, and {imported} to import")
        self.importer = Importer(imported)
        self._gather(players)
        self.record = audit.Record(self.campaign.id)

    def play(self) -> None:
        self._site()
        _say("Checking the database")
        self.faults += self.record.faults() + audit.ledger_faults()
        if not self.faults:
            self._floor()

    @transaction.atomic
    def _gather(self, players: int) -> None:
        """Half are new, and half have been approved and have experience to spend."""
        group = cast("load", players, approved=False)
        self.campaign, self.characters = group.campaign, group.characters
        self.gms = [group.gm, *(User.objects.create(username=f"gm-{number}") for number in range(1, GMS))]
        for gm in self.gms[1:]:
            self.campaign.memberships.create(user=gm, role=Role.GM)
        for character in self.characters[::2]:
            approval.approve(approval.submit(character, character.owner, character.version), group.gm)
            steps.award(character, group.gm, 20, "Episode 1")
        # Otherwise `serve` prints a link to a page that the floor does not have.
        User.objects.create(username="administrator", is_superuser=True)
        User.objects.update(password=make_password(self.password))

    def _site(self) -> None:
        timed = (
            {} if "DATABASE_URL" in self.environment else {"DJANGO_SETTINGS_MODULE": "benchmarks.load.timed_settings"}
        )
        with serving(self.environment | timed, self.servers, self.faults) as ports:
            players = (character.owner for character in self.characters)
            names = [user.username for user in (self.importer.user, *self.gms, *players)]
            browsers = {name: Browser(ports, name) for name in names}
            self._measure(Run("sign-in"), [(b, partial(self._sign_in, b, name)) for name, b in browsers.items()])
            for run in (*(Run(title, PAUSE_SECONDS) for title in LIFELIKE), Run("saturated")):
                if not self.faults:
                    self._play(run, *browsers.values())

    def _sign_in(self, browser: Browser, username: str, _run: Run) -> None:
        sign_in(browser, username, self.password)

    def _play(self, run: Run, importing: Browser, *browsers: Browser) -> None:
        campaign, before = self.campaign.id, Counter(self.record.changes)
        awarder, ticker, reader, printer = (GM(browser, self.record, campaign) for browser in browsers[:GMS])
        people = [
            (awarder.browser, awarder.award),
            (ticker.browser, ticker.approve_ticked),
            (reader.browser, reader.approve_singly),
            (printer.browser, partial(printer.print_pack, characters=len(self.characters))),
            *(
                (browser, Player(browser, self.record, character.id, campaign).play)
                for browser, character in zip(browsers[GMS:], self.characters, strict=True)
            ),
        ]
        if run.title == WITH_IMPORT:
            people.append((importing, partial(self.importer.keep_importing, importing, self.seconds)))

        def done() -> bool:
            """However slow the machine, a run without pauses goes on until it has made every kind of change."""
            if run.title == WITH_IMPORT and not self.importer.finished:
                return False
            return printer.printed and (run.pause > 0 or all(self.record.changes[c] > before[c] for c in CHANGES))

        self._measure(run, people, seconds=self.seconds, until=done)

    def _floor(self) -> None:
        environment = self.environment | {"DJANGO_SETTINGS_MODULE": "benchmarks.load.floor_settings"}
        with serving(environment, self.servers, self.faults) as ports:
            browsers = [_on_the_floor(ports, user) for user in User.objects.filter(memberships__campaign=self.campaign)]
            people = [(browser, partial(_ask_for_the_floor, browser)) for browser in browsers]
            Run("warming up").measure(people, self.seconds / 20)
            for run in (Run("floor, lifelike", PAUSE_SECONDS), Run("floor, saturated")):
                self._measure(run, people, seconds=self.seconds / 4)

    def _measure(self, run: Run, people: Sequence[Person], **end: Any) -> None:
        _say(f"Running: {run.title}")
        self.runs.append(run.measure(people, **end))
        self.faults += run.faults


def _on_the_floor(ports: list[int], user: User) -> Browser:
    browser = Browser(ports, user.username)
    with STOCK:
        browser.cookies[settings.SESSION_COOKIE_NAME] = session_of(user)
    return browser


def _ask_for_the_floor(browser: Browser, run: Run) -> None:
    while True:
        run.think(browser.dice)
        browser.get("floor", "/")


def _say(text: str) -> None:
    print(f"{text}…", file=sys.stderr, flush=True)
