"""One player's script: build, submit, reload the sheet until a GM has approved, then spend what has been awarded."""

import json
import re
import secrets

from benchmarks.load.audit import Record
from benchmarks.load.browsing import Browser, Fault, hidden_fields
from benchmarks.load.running import Run

CLICKS = (4, 12)
SECOND_THOUGHTS = 0.15
PLUS = re.compile(r'value="plus:([\w-]+)" aria-label="[^"]*">')
EDIT_FORM = 'id="edit"'


def sign_in(browser: Browser, username: str, password: str) -> None:
    form = browser.get("sign-in page", "/accounts/login/").form('method="post"')
    browser.post("sign-in", "/accounts/login/", {**form, "login": username, "password": password}, repeats=0)


class Player:
    def __init__(self, browser: Browser, record: Record, character: str, campaign: str) -> None:
        self.browser, self.record, self.character, self.dice = browser, record, character, browser.dice
        self.sheet, self.roster = f"/characters/{character}/", f"/campaigns/{campaign}/"
        self.builder = f"{self.sheet}build/"
        self.fields: dict[str, str] = {}

    def play(self, run: Run) -> None:
        while True:
            run.think(self.dice)
            page = self.browser.get("builder page", f"{self.builder}?step=all")
            if choices := PLUS.findall(page.text):
                self.fields = page.form(EDIT_FORM)
                for _ in range(self.dice.randint(*CLICKS)):
                    self._try(run, self.dice.choice(choices))
                self._submit(run)
            run.think(self.dice)
            self.browser.get("sheet", self.sheet)
            run.think(self.dice)
            self.browser.get(*self.dice.choice([("ledger", f"{self.sheet}ledger/"), ("roster", self.roster)]))

    def _try(self, run: Run, trait: str) -> None:
        """Buys a level, and undoes that if it cannot be paid for, or on second thoughts."""
        run.think(self.dice)
        if (markup := self._click("click", f"plus:{trait}", (200, 422))) is None:
            return
        self.record.clicked(self.character, trait)
        try:
            if regret := 'class="flag error"' in markup or self.dice.random() < SECOND_THOUGHTS:
                run.think(self.dice)
        finally:
            # Even when the run ends, so that the next one finds a draft that can be submitted.
            if regret:
                self._click("undo", "undo", (200,))
                self.record.undid(self.character, trait)

    def _click(self, kind: str, button: str, expected: tuple[int, ...]) -> str | None:
        """As static/js/characters/builder.js does. Gives the markup that came back, or None if the rules said no."""
        version = int(self.fields["version"])
        fields = {"op": secrets.token_hex(16), "do": button, "version": version, "basis": self.fields["basis"]}
        answer = self.browser.post(kind, self.builder, fields, expected, scripted=True)
        said, made = json.loads(answer.body), answer.status == 200
        if said["version"] != version + made:
            raise Fault(f"{kind}: {button} on version {version} answered {answer.status}, version {said['version']}")
        self.fields |= hidden_fields(said.get("html", ""), EDIT_FORM) | {"version": str(said["version"])}
        return said["html"] if made else None

    def _submit(self, run: Run) -> None:
        address = f"{self.builder}submit/"
        run.think(self.dice)
        page = self.browser.get("submit page", address)
        if 'name="reason"' not in page.text:
            return  # Every purchase was undone.
        run.think(self.dice)
        form = page.form(f'action="{address}"')
        reason = f"Practice, version {form['version']}"
        answer = self.browser.post("submit", address, {**form, "reason": reason})
        self.record.submitted(self.character, reason)
        self.browser.get("builder page", answer.location)
