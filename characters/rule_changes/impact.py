"""What the proposed rules would do to a campaign's characters. Nothing here writes."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.db.models import Q, TextField
from django.db.models.functions import Cast

from campaigns.house_rules import proposals, upgrades
from campaigns.models import Campaign, Proposal
from campaigns.services import pack_of
from characters.models import Character, LedgerStep
from characters.rule_changes import hidden_entries
from characters.rule_changes.case import Case, Ledger, case_of
from rules.engine import Rules, Step, Unreadable
from rules.engine.collation import fold
from rules.engine.history.impact import Reach, reach
from rules.engine.ruleset.wording_updates import only_words_differ, reworded
from rules.pinning import pinned
from web.refusals import Refused

UNREAD = ("description", "biography", "answers")
_READ = [field.attname for field in Character._meta.concrete_fields if field.name not in UNREAD]
# For each character that was looked at, by id: its row as it was then, and its case if it has one.
Findings = dict[str, tuple[list[object], Case | None]]


@dataclass(frozen=True)
class Preview:
    proposal: Proposal
    choices: upgrades.Choices
    old: Rules  # Both with their hidden entries.
    new: Rules
    cases: list[Case]
    untouched: int
    wordings: dict[str, str]  # The campaign's.
    findings: Findings

    @property
    def changes_nothing(self) -> bool:
        return self.old.hash == self.new.hash

    @property
    def words_alone(self) -> bool:
        return only_words_differ(self.old, self.new)

    @property
    def token(self) -> str:
        """Differs as soon as anything that the GM was shown might."""
        people = [case.character for case in self.cases]
        seen = [(c.id, c.version, c.position, c.standing, c.present_rules_id, c.draft_rules_id) for c in people]
        facts = [self.proposal.base, self.proposal.version, self.new.hash, sorted(seen)]
        return hashlib.sha256(json.dumps(facts).encode()).hexdigest()


def preview(campaign: Campaign, earlier: Preview | None = None) -> Preview:
    """What an `earlier` preview of the same change found of a character stands, if the character has not changed."""
    proposal, pack = proposals.current(campaign), pack_of(campaign.game)
    try:
        choices = upgrades.still_possible(pack, proposal)
        old, new = pinned(campaign.gm_rules_id), choices.rules(pack)
        same = earlier and (earlier.old, earlier.new, earlier.wordings) == (old, new, campaign.wordings)
        findings = _findings(campaign, old, new, earlier.findings if earlier and same else {})
    except Unreadable as fault:
        raise Refused(str(fault)) from fault
    cases = [case for _row, case in findings.values() if case]
    cases.sort(key=lambda case: (fold(case.character.name), case.character.created))
    everyone = campaign.characters.filter(archived_at=None).count() if old.hash != new.hash else 0
    return Preview(proposal, choices, old, new, cases, everyone - len(cases), campaign.wordings, findings)


def row_of(character: Character) -> list[object]:
    """All that a change of the rules can depend on. A new step moves its position, and a new edit its version."""
    return [getattr(character, name) for name in _READ]


def unlocked_after(character: Character, old: Rules, new: Rules) -> list[str]:
    """Whoever holds an entry when it is hidden keeps it."""
    newly = new.hidden - old.hidden
    return sorted(new.hidden.intersection(character.unlocked) | (newly and newly & hidden_entries.held_by(character)))


def _findings(campaign: Campaign, old: Rules, new: Rules, earlier: Findings) -> Findings:
    if old.hash == new.hash:
        return {}
    change = reach(reworded(old, new), new)
    cast = Character.objects.filter(campaign=campaign, archived_at=None)
    holders = cast if change.everyone else cast.filter(id__in=_holders(campaign, change.entries))
    characters = list(holders.select_related("owner").defer(*UNREAD))
    found = {each.id: earlier[each.id] for each in characters if each.id in earlier}
    characters = [each for each in characters if each.id not in found or found[each.id][0] != row_of(each)]
    ledgers = _ledgers(characters, change)
    for character in characters:
        character.campaign = campaign
        rules = hidden_entries.rules_for(character, new, unlocked_after(character, old, new))
        found[character.id] = row_of(character), case_of(character, rules, ledgers[character.id])
    return found


def _holders(campaign: Campaign, traits: frozenset[str]) -> list[str]:
    texts = Cast("draft", TextField()), Cast("checkpoint", TextField())
    rows = Character.objects.filter(campaign=campaign, archived_at=None).values_list("id", *texts)
    return [id for id, draft, state in rows if _names_any(f"{draft}{state}", traits)]


def _names_any(text: str, traits: Iterable[str]) -> bool:
    """It may say yes for an entry whose id only begins like one of these, which costs time and nothing else."""
    return any(f'"{trait}' in text for trait in traits)


def _ledgers(characters: Sequence[Character], change: Reach) -> dict[str, Ledger]:
    """In one query, without the steps that cannot bear on a price."""
    ledgers: dict[str, Ledger] = defaultdict(dict)
    ids = [character.id for character in characters if character.approved]
    if not ids or not (change.repriced or change.withdrawn or change.figures):
        return ledgers
    steps = (
        LedgerStep.objects.filter(character_id__in=ids).exclude(kind="award").annotate(text=Cast("step", TextField()))
    )
    if change.plain and not change.everyone:
        wanted = ~Q(kind="advance")
        for trait in change.repriced | change.withdrawn:
            wanted |= Q(text__contains=f'"{trait}"')
        steps = steps.filter(wanted)
    for id, position, rules_id, text in steps.order_by().values_list("character_id", "position", "rules_id", "text"):
        ledgers[id][position] = pinned(rules_id), Step.model_validate_json(text)
    return ledgers
