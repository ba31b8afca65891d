"""Describes what an imported or copied character claims that a GM cannot check."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from characters.ledger.past_sheets import title_of
from characters.models import Character, ClaimedStep, Standing
from rules.engine import Rules, Sheet, Step
from rules.engine.character.belongings import targets
from rules.engine.character.waivers import waiver_name
from rules.engine.character_file.history_audit import findings, given_to, lot_text
from rules.engine.character_file.record import Possessions
from rules.pinning import pinned


def unexplained(claims: Sequence[tuple[ClaimedStep, Step]], rules: Rules) -> Iterator[str]:
    history = [(pinned(claim.rules_id), step) for claim, step in claims]
    for position, found in findings(history, rules):
        words = {"number": position, "what": title_of(history[position - 1][1].kind), "found": " ".join(found)}
        yield _("Step %(number)s (%(what)s): %(found)s") % words


def brought(character: Character, sheet: Sheet) -> Iterator[str]:
    """What its file claims besides a history."""
    if not character.claimed:
        return
    rules = sheet.rules
    for waiver in character.waivers:
        if "by" not in waiver:
            yield _("It claims a waiver: %(name)s.") % {"name": waiver_name(rules, waiver["rule"]) or waiver["rule"]}
    for lot in sheet.draft.lots:
        yield _("It claims a result from an auction or draw: %(lot)s") % {"lot": lot_text(rules, lot.picks, lot.points)}
    for part in sheet.draft.parts:
        yield from given_to(rules, part)
    if standing := character.claimed.get("standing"):
        yield _("Its file says that it is %(standing)s, and it will have that status once approved.") % {
            "standing": str(Standing(standing).label).lower()
        }
    if "rework" in character.claimed:
        yield _("It claims that a GM allowed a rework. Approving opens that rework, which you review separately.")
    held = Possessions.model_validate(character.claimed["possessions"])
    yield from _possessions(held, targets(rules), buys_gear=bool(sheet.draft.gear))


def _possessions(held: Possessions, names: dict[str, str], buys_gear: bool) -> Iterator[str]:
    def described(name: str, bonuses: list[tuple[str, int]]) -> str:
        adds = ", ".join(f"{names.get(target, target)} {add:+}" for target, add in bonuses if add)
        return f"{name} ({adds})" if adds else name

    if held.money is not None and buys_gear:
        yield _("It claims %(sum)s in money, as well as a starting purse.") % {"sum": f"{held.money:,.2f}"}
    elif held.money is not None:
        yield _("It claims %(sum)s in money, in place of a starting purse.") % {"sum": f"{held.money:,.2f}"}
    if held.salary is not None:
        yield _("It claims a salary of %(sum)s.") % {"sum": f"{held.salary:,}"}
    for item in held.items:
        name = described(item.name, [(bonus.to, bonus.add) for bonus in item.bonuses])
        words = {"count": item.quantity, "name": name, "description": item.description}
        yield (_("It claims an item: %(count)s × %(name)s. %(description)s") % words).strip()
    for effect in held.effects:
        yield _("It claims a lasting effect: %(name)s.") % {
            "name": described(effect.name, [(effect.target, effect.add)])
        }
