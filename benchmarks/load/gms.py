"""What the GMs do during a run. Their pace does not depend on the players'."""

import re
import secrets
from io import BytesIO

from pypdf import PdfReader

from benchmarks.load.audit import Record
from benchmarks.load.browsing import Browser, Fault
from benchmarks.load.running import Run
from characters.models import Revision

AWARD, AWARD_SECONDS = 20, 20
QUEUE_SECONDS, REVISION_SECONDS, POLL_SECONDS = 5, 1, 1
# A GM sends few forms, so more of them are repeated.
REPEATS = 0.5


class GM:
    def __init__(self, browser: Browser, record: Record, campaign: str) -> None:
        self.browser, self.record, self.campaign = browser, record, campaign
        self.home = f"/campaigns/{campaign}/"
        self.printed = False

    def award(self, run: Run) -> None:
        """To everyone who has been approved, in one form."""
        address = f"{self.home}award/"
        while True:
            page = self.browser.get("award page", address)
            everyone, note = re.findall(r'name="character" value="(\w+)"', page.text), secrets.token_hex(4)
            fields = {**page.form("award"), "points": AWARD, "note": note, "character": everyone}
            answer = self.browser.post("award to all", address, fields, repeats=REPEATS)
            for character in everyone:
                self.record.awarded(character, AWARD, note)
            self.browser.get("roster", answer.location)
            run.wait(AWARD_SECONDS)

    def approve_ticked(self, run: Run) -> None:
        """All that need no ruling. If the other GM has meanwhile approved one, none is, and the queue says so."""
        address = f"{self.home}review/approve/"
        while True:
            page = self.browser.get("queue", f"{self.home}review/")
            if ticked := re.findall(r'name="revision" value="(\w+)"', page.text):
                fields = {**page.form(f'action="{address}"'), "revision": ticked}
                if self.browser.post("approve many", address, fields, (302, 409), repeats=REPEATS).status == 302:
                    self._approved(ticked)
            run.wait(QUEUE_SECONDS)

    def approve_singly(self, run: Run) -> None:
        while True:
            page = self.browser.get("queue", f"{self.home}review/")
            if oldest := re.search(r'href="(/revisions/(\w+)/)"', page.text):
                address = f"{oldest[1]}approve/"
                if form := self.browser.get("revision", oldest[1]).form(f'action="{address}"'):
                    self.browser.post("approve one", address, {**form, "comment": ""}, repeats=REPEATS)
                    self._approved([oldest[2]])
            run.wait(REVISION_SECONDS)

    def print_pack(self, run: Run, characters: int) -> None:
        address, self.printed = f"{self.home}print/", False
        form = self.browser.get("printing", address).form(f'action="{address}"')
        choices = {"layout": "pack", "selection": "everyone", "paper": "a4", "double_sided": "on"}
        job = self.browser.post("printing", address, {**form, **choices}, repeats=1).location
        self.record.ordered(self.campaign, job.split("/")[-2])
        while "<progress" in self.browser.get("printing", job).text:
            run.wait(POLL_SECONDS)
        pdf = PdfReader(BytesIO(self.browser.get("printing", f"{job}print.pdf").body))
        # A bookmark for each character, after the desk list's.
        if (count := len(pdf.outline) - 1) != characters:
            raise Fault(f"the pack holds {count} characters of {characters}")
        self.printed = True

    def _approved(self, revisions: list[str]) -> None:
        for revision, character in Revision.objects.filter(id__in=revisions).values_list("id", "character"):
            self.record.approved(character, revision)
