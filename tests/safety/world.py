"""The planted campaign, who comes to it, and where each of them starts."""

import re
from typing import NamedTuple

from django.apps import apps
from django.urls import reverse

from printing.jobs.kinds import KINDS
from printing.pdf import sheets
from tests.printing.jobs.jobs import printed
from tests.safety import news, questions, reviews, sign_ups, threads
from tests.safety.crawling import with_query
from tests.safety.markers import fields_in
from tests.safety.people import GAMES, HIDDEN, OWN, People
from tests.safety.routes import address, merged, routes, segment_of
from tests.safety.season import SEALED, play_through

# The books and the API's manual. They are slow to draw and read no campaign, so only the visitor goes there.
SAME_FOR_ALL = ("/catalogue/", "/schemas/", "/api/v1/docs", "/api/v1/openapi.json", "/api/v1/rulesets")


class Viewer(NamedTuple):
    user: object
    hats: frozenset
    holds: tuple = ()  # The first segment of the routes that a link opens, and its token.


class World:
    def __init__(self, game):
        self.people = people = People(GAMES[game])
        self.known, self.shared = play_through(people), False
        self.known = merged(self.known, news.plant(people), threads.plant(people))
        self.known = merged(self.known, questions.plant(people))
        reviews.plant(people)
        self._unwritten = unwritten = people.unwritten() | sign_ups.plant(people)
        table = people.table
        self.viewers = {
            "visitor": Viewer(None, frozenset()),
            "link holder": Viewer(None, frozenset({"link"}), ("s", unwritten["Character.link_token"])),
            "claim-link holder": Viewer(None, frozenset({"claim"}), ("claim", unwritten["Character.claim_token"])),
            "invited": Viewer(None, frozenset({"invited"}), ("join", unwritten["Invitation.token"])),
            "other GM": Viewer(table.other_gm, frozenset({"other_gm"})),
            "fellow": Viewer(table.fellow, frozenset({"member", "fellow"})),
            "helper": Viewer(people.helper, frozenset({"member", "helper"})),
            "staff": Viewer(people.staff, frozenset({"member", "staff"})),
            "owner": Viewer(table.owner, frozenset({"member", "owner"})),
            "GM": Viewer(table.gm, frozenset({"member", "gm"})),
        }
        if people.face:
            self.viewers["face-link holder"] = Viewer(None, frozenset({"face_link"}), ("s", people.face.link_token))

    def share(self):
        self.people.share()
        self.shared = True

    def hats(self, viewer):
        return viewer.hats | {"group"} if self.shared and "member" in viewer.hats else viewer.hats

    def fields_in(self, text):
        found = fields_in(text) | {field for field, value in self._unwritten.items() if value in text}
        for field, number in SEALED.items():
            if (str(number) in text or f"{number:,}" in text) and re.search(_alone(number), text):
                found.add(field)
        return found

    @staticmethod
    def everything_stored():
        return str([list(model._base_manager.order_by().values_list()) for model in apps.get_models()])

    def print_packs(self):
        """Gives their addresses."""
        jobs = [printed(self.people.campaign, layout, selection="uncast") for layout in KINDS]
        return [reverse("print_jobs:download", args=[job.campaign_id, job.id]) for job in jobs]

    def starts(self, viewer):
        """Every route, and those about a character with each of them. Beyond their link, a holder is just a visitor."""
        people, known = self.people, self.known
        if viewer.holds:
            segment, token = viewer.holds
            known = merged(known, {segment: {"token": token}})
        for route, name, parameters in routes():
            path = address(route, name, parameters, known)
            if (viewer.holds and segment_of(route) != segment) or (viewer.hats and path.startswith(SAME_FOR_ALL)):
                continue
            yield from (path, *_variants(name, path))
            yield from (path.replace(people.joan.id, other.id) for other in self._others_at(name) if other)
            if name in ("sheet_pdf", "sheet_text") and "helper" in viewer.hats:
                yield from (lent := path.replace(people.joan.id, people.lent.id), *_variants(name, lent))
            if name == "faction":
                yield path.replace(people.faction.id, people.cabal.id)

    def _others_at(self, name):
        people = self.people
        if name in ("character", "sheet_text", "notes", "export_character", "live:page", "api:read_character"):
            yield from (people.face, people.lent, people.npc, people.rival, people.unclaimed)
        if name in ("character", "ledger", "builder", "auctions:character"):
            yield from (people.copy, people.beginner)
        if name == "api:read_answers":
            yield from (people.face, people.lent)
        if name == "profile":
            yield people.copy
        if name == "sheet_pdf":
            yield people.face
        if name in ("api:list_roster", "api:list_questions", "api:list_announcements", "api:read_campaign_catalogue"):
            yield people.campaign


def _variants(name, path):
    """What no link leads to, or more links than the crawl follows."""
    if path.endswith(".csv"):
        yield path.replace(".csv", ".xlsx")
    if name == "spreadsheets:sign_ups":
        yield with_query(path, sensitive="yes")
    if name in ("sheet_pdf", "shared_pdf", "claim_pdf"):
        yield from (with_query(path, layout=layout) for layout in (*sheets.LAYOUTS[1:], "items"))
    if name in ("sheet_text", "shared_text"):
        yield from (with_query(path, style=style, secrets="yes") for style in ("plain", "markdown"))
    if name == "builder":
        yield from (with_query(path, show=show) for show in (f"terms:{OWN}:secret", f"details:{HIDDEN}"))
        yield from (with_query(path, step=step) for step in ("concept", "abilities", "picks"))
        yield from (with_query(path, step="all", q=words) for words in ("", "secret"))
    if name in ("campaign", "cast_portraits"):
        yield with_query(path, q="zqjx")
    if name in ("who_has", "planner:goals", "gm_trait"):
        yield from (with_query(path, entry=id, trait=id, level=2) for id in (OWN, HIDDEN))


def _alone(number):
    """Not as a part of a hash, or as the fraction of a second."""
    return rf"(?<![\w.-])({number}|{number:,})(?![\w-])"
