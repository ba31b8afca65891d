"""One character's figures as each outlet gives them, and all that outsiders are shown of it."""

import re
from typing import NamedTuple

from tests.characters.sheet.making import url, words
from tests.exchange.character_files.moving import checked
from tests.printing.reading import text
from tests.safety.liveness import read
from tests.safety.routes import Walker

NUMBER = r"(-?\d+)"
POOLS = {"stat": "XP", "ability": "Ability"}
LINES = {
    "first-aid": "First Aid",
    "disguise": "Disguise",
    "impersonate": "Impersonate: The Bishop",
    "contact": "Contact: Zanzibar",
    "cryptography": "Cryptography",
    "vampirism": "Vampirism",
}
UNMET = "needs Disguise"


class Figures(NamedTuple):
    left: dict
    levels: dict
    hit_points: int
    unmet: bool  # It shows that Impersonate has outgrown Disguise.


def _numbers(words, pattern, names):
    found = {id: re.search(pattern.format(re.escape(name), NUMBER), words) for id, name in names.items()}
    return {id: int(match[1]) for id, match in found.items() if match}


def _in_words(words, left, level, hit_points):
    words = words.replace("−", "-")
    hit_points = int(re.search(hit_points.format(NUMBER), words)[1])
    return Figures(_numbers(words, left, POOLS), _numbers(words, level, LINES), hit_points, UNMET in words)


def _in_report(report):
    levels = {line["trait"]: line["level"] for line in report["lines"] if line["trait"] in LINES}
    unmet = any(UNMET in problem["message"] for problem in report["problems"])
    assert not (unmet and report["legal"])
    return Figures(report["left"], levels, report["values"]["hit-points"], unmet)


class Readers:
    def __init__(self, table):
        self.gm = Walker(table.gm).client
        self.owner, self.fellow, self.visitor = (Walker(user).client for user in (table.owner, table.fellow, None))

    def report(self, character):
        return self.owner.get(f"/api/v1/characters/{character.id}").json()["report"]

    def figures(self, character):
        """By outlet. The export must give the whole of the API's report, but may keep more lines secret."""
        report, file = self.report(character), checked(self.owner.get(url("export_character", character)).json())
        for line, in_file in zip(report["lines"], file.pop("lines"), strict=True):
            assert in_file in (line, line | {"secret": True})
        assert file == {field: report[field] for field in file}
        page, pdf = (self.owner.get(url(name, character)) for name in ("character", "sheet_pdf"))
        return {
            "API": _in_report(report),
            "page": _in_words(words(page), "{} {} left", "{} level {}", "Hit Points {}"),
            # A line's level is followed by its rating, or by its summary.
            "PDF": _in_words(
                text(pdf.content),
                r"{} -?\d+ -?\d+ {}",
                r"(?<!needs )(?<!Through ){}(?: SECRET)? {} (?!needs)",
                "{} Hit Points",
            ),
        }

    def public(self, character):
        """By address."""
        addresses = {
            self.visitor: [url(name, character) for name in ("shared", "shared_pdf", "shared_text")],
            self.fellow: [
                *(url(name, character) for name in ("character", "sheet_text")),
                f"/api/v1/characters/{character.id}",
            ],
        }
        answers = {path: client.get(path) for client, paths in addresses.items() for path in paths}
        assert {answer.status_code for answer in answers.values()} == {200}
        return {path: read(answer).text.lower() for path, answer in answers.items()}
