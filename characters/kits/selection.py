"""The kits that one character may take: its campaign's own, then its game's."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from django.utils.translation import gettext as _

from characters import raw_queries
from characters.models import CampaignKit, Character
from rules.catalogue.index import Index, Terms
from rules.engine import Draft, Pick, Rules, Sheet
from rules.engine.cache import cached, cached_per_ruleset
from rules.engine.editing.kits import on_offer
from rules.engine.generator.weights import open_to_all
from rules.engine.play_schemas.guide.kits import Kit
from rules.games import play_under

MOST_IDEAS = 4


@cached_per_ruleset(size=2_000)  # Every step of the builder asks for them.
def game_kits(rules: Rules) -> tuple[Kit, ...]:
    """Those whose modules are on, and that have something to give under these rules."""
    file = play_under(rules).kits
    on = (kit for kit in (file.kits if file else ()) if kit.goes_with(rules.modules))
    # A mage's kit is of no use where nobody has points for its first pick, the magic itself.
    unfunded = set() if rules.game.transfers else {entry.id for entry in rules.on_offer} - open_to_all(rules)
    usable = (kit for kit in on if kit.picks[0].trait not in unfunded - rules.hidden)
    return tuple(kit for kit in usable if any(on_offer(rules, pick) for pick in kit.picks))


def picks_for(saved: CampaignKit, rules: Rules, npc: bool = False) -> list[Pick]:
    """A secret line goes only to an NPC, and a hidden entry also to a character for whom it is unlocked."""
    picks = Draft.model_validate(saved.draft).picks
    return [
        pick.but(id="", locked=False)
        for pick in picks
        if not pick.secret or (on_offer(rules, pick) and (npc or pick.trait in rules.hidden))
    ]


def as_kit(saved: CampaignKit, rules: Rules, npc: bool = False) -> Kit:
    # A required choice is each player's own.
    required = {entry.id for entry in rules.required}
    picks = (pick for pick in picks_for(saved, rules, npc) if pick.level > 0 and pick.trait not in required)
    return Kit.model_construct(
        id=saved.id,
        name=saved.name,
        group=_("Ready-made by your GM") if saved.ready_made else _("From your GM"),
        summary=saved.summary,
        keywords=tuple(filter(None, map(str.strip, saved.keywords.split(",")))),
        picks=tuple(picks),
    )


def kits_for(character: Character, sheet: Sheet) -> list[Kit]:
    """One query, or none for someone who builds alone."""
    rules, campaign = sheet.rules, character.campaign
    saved = () if campaign.solo else raw_queries.kits_in(campaign)
    own = (as_kit(each, rules, character.npc) for each in saved)
    return [*(kit for kit in own if any(on_offer(rules, pick) for pick in kit.picks)), *game_kits(rules)]


@cached(size=600_000)  # It takes as long as a hundred searches, and most campaigns of a game have the same kits.
def _index(terms: tuple[Terms, ...]) -> Index[int]:
    return Index(range(len(terms)), terms.__getitem__)


def _terms_of(kits: Iterable[Kit]) -> tuple[Terms, ...]:
    """They say nothing of the picks, some of which may be hidden."""
    return tuple([Terms(kit.name, kit.keywords, kit.summary) for kit in kits])


def fitting(kits: Sequence[Kit], concept: str) -> tuple[list[Kit], list[Kit]]:
    """The best kit for each idea of a description, in the order of the kits, and then the others that suit it."""
    if not concept.strip():
        return [], []
    main, others = _fitting(_index(_terms_of(kits)), concept)
    return [kits[at] for at in main], [kits[at] for at in others]


@lru_cache(maxsize=4)  # The Concept step asks for its kits, and again for its entries.
def _fitting(index: Index[int], concept: str) -> tuple[list[int], list[int]]:
    ranked = index.related(concept)
    words = concept.split()
    # An idea may take several words, as "dark past" and "heart of gold" do.
    ideas = {" ".join(words[at : at + length]) for at in range(len(words)) for length in (1, 2, 3)}
    best = {*ranked[:1], *(at for idea in ideas for at in index.related(idea)[:1])}
    main = sorted([at for at in ranked if at in best][:MOST_IDEAS])
    return main, [at for at in ranked if at not in main]


def found(kits: Sequence[Kit], query: str) -> list[Kit]:
    """Those that a search finds, best first. Its words may be unfinished or misspelt."""
    return [kits[at] for at in _index(_terms_of(kits)).search(query)] if query.strip() else []
