"""The Check step's advice: the engine's, with that on story and gear, and a link for each."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from characters.builder.steps import builder_address, is_begun, step_address, step_spending, steps_of
from characters.cached_fragments import fragment
from characters.gear.outfits import outfit_if_any
from characters.kits.suggestions import suggested
from characters.models import Character
from characters.questions import required
from characters.sheet.story import has_history
from rules.engine import Rules, Sheet
from rules.engine.advice.checklist import TOPICS, advice_on
from rules.engine.advice.item import TRANSFERS, Advice, Place
from rules.engine.play_schemas.guide.steps import ALL, PICKS, REQUIRED
from rules.engine.sheet.shortages import WayOut
from rules.games import play_under
from rules.glossary.links import explained

LIST = "characters/review/checklist.html"


class Tap(NamedTuple):
    label: str
    href: str  # Empty for a way out that is nowhere to be gone to, such as waiting.


class Item(NamedTuple):
    advice: Advice
    whose: str  # The name of the linked character that it is about.
    taps: list[Tap]


class Group(NamedTuple):
    topic: str
    title: str
    items: list[Item]
    rules: Rules

    @property
    def rows(self) -> SafeString:
        return mark_safe("".join(self._row(f"{self.topic}-{n}", item) for n, item in enumerate(self.items, 1)))

    def _row(self, id: str, item: Item) -> str:
        advice, (label, href) = item.advice, item.taps[0]
        text, detail = (explained(self.rules, each) for each in (advice.text, advice.detail))
        words = fragment(f"{LIST}#words")(
            id=id, error=advice.weight == "error", whose=item.whose, text=text, detail=detail
        )
        if advice.ways:
            return format_html("<li>{} {}</li>", words, render_to_string(f"{LIST}#ways", {"taps": item.taps}))
        return format_html(
            '<li>{} <a class="button small" href="{}" aria-describedby="{}">{}</a></li>', words, href, id, label
        )

    @property
    def offers_fill(self) -> bool:
        return self.topic == "unspent" and any(not (item.whose or item.advice.for_powers) for item in self.items)


@dataclass(frozen=True)
class Checklist:
    groups: list[Group]

    def _weighing(self, *weights: str) -> list[Item]:
        return [item for group in self.groups for item in group.items if item.advice.weight in weights]

    @property
    def errors(self) -> list[Item]:
        return self._weighing("error")

    @property
    def to_do(self) -> list[Item]:
        return self._weighing("error", "task")

    @property
    def first_tap(self) -> Tap | None:
        """None for a shortage, which has several ways out."""
        return next((item.taps[0] for item in self.to_do[:1] if not item.advice.ways), None)


def checklist_of(character: Character, sheet: Sheet) -> Checklist:
    titles = {
        "unfinished": _("Unfinished"),
        "unspent": _("Unspent"),
        "wasted": _("May be wasted"),
        "unusable": _("Hard or impossible to use"),
        "ruling": _("To agree with a GM, if you have one") if character.campaign.solo else _("The GM will rule on"),
    }
    # Someone who builds by hand has examples enough in their own lines.
    ideas = suggested(character, sheet) if sheet.draft.kits or not is_begun(sheet) else ()
    advice = advice_on(sheet, play_under(sheet.rules).advice, ideas)
    advice += _story_and_gear(character, sheet)
    items = [*(_item(character, sheet, each) for each in advice), *_unanswered(character)]
    items.sort(key=lambda item: item.advice.weight != "error")
    groups = (
        Group(topic, titles[topic], [item for item in items if item.advice.topic == topic], sheet.rules)
        for topic in TOPICS
    )
    return Checklist([group for group in groups if group.items])


def _story_and_gear(character: Character, sheet: Sheet) -> Iterator[Advice]:
    steps, gear = steps_of(character, sheet), Place("page", "gear")
    if outfit := outfit_if_any(character, sheet):
        if outfit.problem:
            remedy = _("Putting back %(items)s would mend it.") % {"items": outfit.remedy}
            yield Advice("unfinished", outfit.problem, gear, "error", remedy)
        yield from (Advice("ruling", text, gear) for text in outfit.rulings)
    elif "gear" in steps and not character.belongings.get("items"):
        yield Advice("unfinished", _("You have chosen no gear yet."), gear, "task")
    if "story" in steps and not has_history(character):
        text, detail = _("Your character has no history yet."), _("A few lines are enough.")
        yield Advice("unfinished", text, Place("page", "story"), "task", detail)


def _unanswered(character: Character) -> Iterator[Item]:
    holds_up = required.holds_up(character)
    for question in required.unanswered(character):
        detail = "" if holds_up else _("You can go ahead, and answer it later.")
        text, place = required.problem(question), Place("page", "story")
        advice = Advice("unfinished", text, place, "error" if holds_up else "task", detail)
        page = _("Ties") if question.is_tie else _("Profile") if character.checkpoint else _("Story")
        yield Item(advice, "", [Tap(page, required.address(character, question))])


def _item(character: Character, whole: Sheet, advice: Advice) -> Item:
    sheet = whole.parts[advice.part] if advice.part else whole
    taps = [_way_out(character, sheet, way) for way in advice.ways] or [_tap(character, sheet, advice.place)]
    return Item(advice, sheet.name if advice.part else "", taps)


def _way_out(character: Character, sheet: Sheet, way: WayOut) -> Tap:
    places = {"take": Place("kind", way.target), "lower": Place("entry", way.target)}
    href = _tap(character, sheet, places[way.how]).href if way.how in places else ""
    return Tap(way.text[0].upper() + way.text[1:], _moves(character, sheet, way.target) if way.how == "move" else href)


def _moves(character: Character, sheet: Sheet, pool: str) -> str:
    """The open panel for moving points, on the step that spends this pool."""
    step = step_spending(character, sheet, pool).id
    return f"{step_address(character, PICKS if step == ALL else step)}&show=moves#transfers"


def _tap(character: Character, sheet: Sheet, place: Place) -> Tap:
    rules, part = sheet.rules, sheet.part.id if sheet.part else ""
    if place.sort == "entry":
        return Tap(rules.entries[place.id].name, f"{builder_address(character, part)}?show=row:{place.id}#e-{place.id}")
    if place.sort == "pool":
        link = step_spending(character, sheet, place.id)
        return Tap(link.name, link.href)
    steps = steps_of(character, sheet)
    if place.sort == "kind":
        sellers = sorted(steps.values(), key=lambda step: step.id == REQUIRED)
        step = next((step for step in sellers if any(rules.entries[id].kind == place.id for id in step.entries)), None)
        return Tap(step.name if step else _("All entries"), step_address(character, step.id if step else ALL, part))
    if place == TRANSFERS:
        pool = next((move.target for move in sheet.draft.transfers), "")
        return Tap(_("Move points"), _moves(character, sheet, pool))
    if place.id in steps:
        return Tap(steps[place.id].name, step_address(character, place.id))
    return Tap(_("My picks"), step_address(character, PICKS, part))
