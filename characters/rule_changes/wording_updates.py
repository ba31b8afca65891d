"""Applies corrected wording to every sheet of a campaign, without notifying anyone.

No ruleset and no record of the past is edited. Whatever is in force moves to a ruleset that differs in words alone,
and `Campaign.wordings` says in which such ruleset to show each one that the past names.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from django.db import transaction

from campaigns.house_rules.wording_updates import versions_today, worded
from campaigns.models import Campaign
from characters import hooks
from characters.locks import lock_everyone
from characters.models import Character, ClaimedStep, Decision, LedgerStep, Revision
from rules.engine import Pack, Rules
from rules.games import games
from rules.pinning import pinned

POINTERS = ("rules_id", "draft_rules_id", "own_rules_id")


def follow_packs() -> None:
    """For each campaign that has not had the words of its game's pack as it is today."""
    for pack in games().values():
        for campaign in list(Campaign.objects.filter(game=pack.id, importing=False).exclude(words_digest=pack.digest)):
            follow_pack(campaign, pack)


def follow_pack(campaign: Campaign, pack: Pack) -> None:
    """The new rulesets are made before the lock is taken, and again only if the rules change meanwhile."""
    campaign.refresh_from_db()
    versions = campaign.versions.count()
    words = Rewording(campaign, versions_today(campaign, pack))
    words.plan(list(campaign.characters.all()))
    with transaction.atomic():
        cast = list(lock_everyone(campaign).values())
        if campaign.versions.count() != versions:
            words = Rewording(campaign, versions_today(campaign, pack))
        words.plan(cast)
        words.apply_from(pack)


class Rewording:
    """`plan` needs no lock, and is quick the second time. `apply` needs a plan made under the locks."""

    def __init__(self, campaign: Campaign, sources: Sequence[Rules]) -> None:
        self.campaign, self.sources = campaign, sources
        self._worded = cache(lambda id, unlocked: worded(campaign, id, sources, unlocked))

    def plan(self, cast: Sequence[Character]) -> None:
        campaign = self.campaign
        by_id, secret = {character.id: character for character in cast}, pinned(campaign.gm_rules_id).hidden
        past = {
            (character, id, campaign.worded(id))
            for model in (LedgerStep, ClaimedStep, Revision)
            for character, id in model.objects.filter(character__campaign=campaign)
            .order_by()
            .values_list("character", "rules")
            .distinct()
            if character in by_id
        }
        # A file can bring rules that name any hidden entry, so the rules are no proof of who may read of one.
        readable: dict[str, set[str]] = defaultdict(set, {campaign.rules_id: set()})
        readable[campaign.gm_rules_id] |= secret
        uses = [(by_id[character], shown) for character, _id, shown in past]
        for character, id in (*uses, *((each, id) for each in cast for id in _in_force(each))):
            readable[id].update(secret if character.npc else character.unlocked)
        self.cast = cast
        self.moves = {id: new for id, known in readable.items() if (new := self._worded(id, frozenset(known))) != id}
        self.wordings = {id: new for _character, id, shown in past if (new := self.moves.get(shown, shown)) != id}

    def apply(self) -> dict[str, str]:
        campaign, moves = self.campaign, self.moves
        hooks.rewording(campaign, self.cast, moves, self.sources)
        for character in self.cast:
            if move(character, moves):
                character.save(update_fields=["rules", "draft_rules", "own_rules", "set_aside"])
        for old, new in moves.items():
            rows = {"character__campaign": campaign, "rules": old}
            ClaimedStep.objects.filter(**rows).update(rules=new)
            Revision.objects.filter(**rows, decision=Decision.WAITING).update(rules=new)
        campaign.rules_id = moves.get(campaign.rules_id, campaign.rules_id)
        campaign.whole_rules_id = moves.get(campaign.whole_rules_id or "", campaign.whole_rules_id)
        campaign.wordings = self.wordings
        campaign.save(update_fields=["rules", "whole_rules", "wordings"])
        return moves

    def apply_from(self, pack: Pack) -> None:
        """Where the sources are the campaign's versions under this pack."""
        self.apply()
        self.campaign.words_digest = pack.digest
        if self.sources and self.sources[0].hash == self.campaign.gm_rules_id:
            self.campaign.pack_digest = pack.digest
        self.campaign.save(update_fields=["words_digest", "pack_digest"])


def adopt(character: Character, origin: Campaign | None = None) -> None:
    """A copy or an import, whose claims are stored, takes its new campaign's words. The caller saves it."""
    campaign = character.campaign
    sources = [pinned(campaign.gm_rules_id)]
    ids = {*_in_force(character), *character.claims.values_list("rules", flat=True)} - {character.present_rules_id}
    unlocked = None if character.npc else character.unlocked
    shown = {id: origin.worded(id) if origin else id for id in ids}
    moves = {id: new for id in ids if (new := worded(campaign, shown[id], sources, unlocked)) != id}
    move(character, moves)
    for old, new in moves.items():
        character.claims.filter(rules=old).update(rules=new)


def move(character: Character, moves: Mapping[str, str]) -> bool:
    """Whether it had any of those rulesets in force. Nothing is saved."""
    if moves.keys().isdisjoint(_in_force(character)):
        return False
    for name in POINTERS:
        id = getattr(character, name)
        setattr(character, name, moves.get(id, id))
    if (aside := character.set_aside.get("rules")) in moves:
        character.set_aside = {**character.set_aside, "rules": moves[aside]}
    return True


def _in_force(character: Character) -> Iterator[str]:
    return filter(None, (*(getattr(character, name) for name in POINTERS), character.set_aside.get("rules")))
