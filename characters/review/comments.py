"""A GM's comments on single parts of a revision, and where the player finds each.

A place is an item of the story, `gear`, or `line/PART/ENTRY/ID`, where PART is empty for the character's own lines.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _

from characters import sheets
from characters.gear.outfits import chooses_gear
from characters.models import Character, Comment, Review, Revision
from characters.sheet import frozen_stories
from characters.sheet.authorship import BIOGRAPHY, CONCEPT, PORTRAIT
from characters.sheet.frozen_stories import DESCRIPTION, NAME, Story, Text
from rules.engine import Pick, Sheet
from rules.engine.character.wording import label_of
from web.refusals import Refused

GEAR, LINE = "gear", "line/"
LIMIT = 5_000


class Open(NamedTuple):
    """A comment that the player has yet to answer with a new submission."""

    place: str
    label: str
    text: str

    @property
    def anchor(self) -> str:
        return f"comment-{self.place.replace('/', '-')}"

    @property
    def line(self) -> tuple[str, str]:
        """The linked character and the entry that it is about. Both are empty unless it is on a line."""
        part, trait = f"{self.place}//".split("/")[1:3]
        return (part, trait) if self.place.startswith(LINE) else ("", "")


def open_on(character: Character) -> list[Open]:
    return [Open(*each) for each in character.open_comments] if character.review == Review.RETURNED else []


def line_place(sheet: Sheet, pick: Pick) -> str:
    return f"{LINE}{sheet.part.id if sheet.part else ''}/{pick.trait}/{pick.id}"


def story_of(revision: Revision) -> Story:
    """A revision from before stories were frozen shows the present one."""
    if not revision.story_id:
        return frozen_stories.present(revision.character)
    return frozen_stories.read([revision.story_id])[revision.story_id]


def places_in(revision: Revision, whole: Sheet, story: Story) -> dict[str, str]:
    """The label of everything that can take a comment, by place."""
    items = dict.fromkeys((PORTRAIT, NAME, CONCEPT, DESCRIPTION, BIOGRAPHY), Text("")) | story
    places = {item: frozen_stories.label_of(item, each.question) for item, each in items.items()}
    if revision.first and (whole.draft.gear or chooses_gear(revision.character)):
        places[GEAR] = _("Gear")
    for sheet in (whole, *whole.parts.values()):
        for pick in (*sheet.step.picks, *(line.pick for line in sheet.lines)):
            if pick.trait in sheet.rules.entries:
                label = label_of(sheet.rules, pick)
                places[line_place(sheet, pick)] = f"{sheet.name}: {label}" if sheet.part else label
    return places


def places_of(revision: Revision) -> dict[str, str]:
    return places_in(revision, sheets.revision_sheet(revision), story_of(revision))


def written(texts: Mapping[str, str] | None) -> dict[str, str]:
    """Without the blank ones."""
    return {place: tidy for place, text in (texts or {}).items() if (tidy := text.replace("\r\n", "\n").strip())}


def checked(revision: Revision, texts: Mapping[str, str]) -> list[Comment]:
    """Not yet saved, in the order of the page. The revision still waits."""
    places = places_of(revision) if texts else {}
    for place, text in texts.items():
        if place not in places:
            words = {"place": place[:200], "number": revision.number}
            raise Refused(_("Revision %(number)s has no “%(place)s” to comment on.") % words)
        if fault := fault_in(text):
            raise Refused(f"{places[place]}: {fault}")
    return [
        Comment(revision=revision, place=place, label=label, text=texts[place])
        for place, label in places.items()
        if place in texts
    ]


def fault_in(text: str) -> str:
    if len(text) > LIMIT:
        words = {"limit": f"{LIMIT:,}", "length": f"{len(text):,}"}
        return _("A comment can have at most %(limit)s characters, and this has %(length)s.") % words
    return _("Null characters are not allowed.") if "\0" in text else ""


def stored(comments: Iterable[Comment]) -> list[list[str]]:
    """For `Character.open_comments`."""
    return [[each.place, each.label, each.text] for each in comments]
