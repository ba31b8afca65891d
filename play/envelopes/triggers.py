"""The conditions for opening an envelope, and whether one is met."""

from collections.abc import Iterable, Mapping

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.models import Campaign
from characters.sheets import sheet_in_play
from play.envelopes.models import Copy, Envelope
from play.live.conditions import conditions_of
from play.tools import play_of
from play.workshops import registry
from rules.engine import Sheet
from rules.engine.character.belongings import Belongings
from rules.engine.formulas import Number
from rules.engine.table.live.condition import Condition, Status
from rules.pinning import pinned

KINDS = {
    "gm": gettext_lazy("when a GM says"),
    "level": gettext_lazy("when an entry is at a level"),
    "rating": gettext_lazy("when a rating reaches a number"),
    "value": gettext_lazy("when a value reaches a number"),
    "item": gettext_lazy("when an item is held"),
    "state": gettext_lazy("when the character is in a state"),
}
MEASURED = ("level", "rating", "value")


def has_items(campaign: Campaign) -> bool:
    """Whether a character can come by one. A workshop makes them even while money and items are switched off."""
    return "goods" in campaign.features or bool(registry.offered(play_of(campaign), pinned(campaign.gm_rules_id)))


def subjects(campaign: Campaign) -> dict[str, dict[str, str]]:
    """By kind, the name of all that a trigger may be about. For GMs: hidden entries are among them."""
    rules = pinned(campaign.gm_rules_id)
    entries = {id: entry.name for id, entry in rules.entries.items() if not entry.unavailable}
    return {
        "level": entries,
        "rating": {id: name for id, name in entries.items() if rules.bases[id]},
        "value": {id: value.name for id, value in rules.values.items()},
        "state": {"hurt": _("Hurt"), "out": _("Knocked out or dead"), "dead": _("Dead")},
    }


def described(envelope: Envelope, names: Mapping[str, Mapping[str, str]]) -> str:
    name = names.get(envelope.trigger, {}).get(envelope.subject, envelope.subject)
    least, most = {
        "level": (
            _("when the level of %(name)s is at least %(amount)d"),
            _("when the level of %(name)s is at most %(amount)d"),
        ),
        "rating": (
            _("when the rating of %(name)s is at least %(amount)d"),
            _("when the rating of %(name)s is at most %(amount)d"),
        ),
        "value": (_("when %(name)s is at least %(amount)d"), _("when %(name)s is at most %(amount)d")),
        "item": (_("when the character holds “%(name)s”"),) * 2,
        "state": (_("when the live sheet says: %(name)s"),) * 2,
    }.get(envelope.trigger, (str(KINDS["gm"]),) * 2)
    return (most if envelope.at_most else least) % {"name": name, "amount": envelope.amount}


def ready(copies: Iterable[Copy]) -> set[str]:
    """The ids of the sealed ones that may be opened now. One query at most, if each has its envelope and character."""
    sealed = [copy for copy in copies if not copy.opened_at]
    # A draft is its player's to edit, so it would open anything.
    tested = [
        copy
        for copy in sealed
        if not copy.allowed and copy.envelope.trigger != "gm" and (copy.character.approved or copy.character.npc)
    ]
    sheets = {each.id: sheet_in_play(each) for each in {copy.character for copy in tested}}
    conditions = conditions_of([copy.character for copy in tested if copy.envelope.trigger == "state"], sheets)
    met = {copy.id for copy in tested if _met(copy, sheets[copy.character_id], conditions.get(copy.character_id))}
    return met | {copy.id for copy in sealed if copy.allowed}


def same_name(one: str, other: str) -> bool:
    return one.casefold().split() == other.casefold().split()


def _met(copy: Copy, sheet: Sheet, condition: Condition | None) -> bool:
    envelope = copy.envelope
    if envelope.trigger == "item":
        # Not from the sheet, which leaves items out while the campaign has them switched off.
        items = Belongings.model_validate(copy.character.belongings).items
        return any(same_name(envelope.subject, item.name) for item in items)
    if envelope.trigger == "state" and condition:
        dead, out = condition.status == Status.DEAD, condition.status != Status.UP
        return {"dead": dead, "out": out, "hurt": out or any(condition.tracks.values())}.get(envelope.subject, False)
    number = _measure(envelope.trigger, envelope.subject, sheet)
    return number is not None and (number <= envelope.amount if envelope.at_most else number >= envelope.amount)


def _measure(kind: str, subject: str, sheet: Sheet) -> Number | None:
    """None for a rating or a value that the sheet does not have."""
    lines = [line for line in sheet.lines if line.entry.id == subject]
    if kind == "level":
        return max((line.level for line in lines), default=0)
    ratings = [rating.value for line in lines for rating in line.ratings] if kind == "rating" else []
    # An ability that everyone may try has its rating among the values until it is bought.
    figure = sheet.values.get(subject)
    return max(ratings, default=figure.value if figure else None)
