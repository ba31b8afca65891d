"""Searching a ruleset's entries, and a game's kits, gear, ready-made characters and rules of play."""

from collections.abc import Callable, Collection, Container, Iterable
from typing import NamedTuple

from rules.catalogue.index import MAX_NEAREST, Found, Index, Terms
from rules.engine import Pack, Rules, Template
from rules.engine.cache import cached, cached_per_ruleset
from rules.engine.catalogue.price_lists import price_in_points
from rules.engine.play_schemas.guide.keywords import Keywords
from rules.engine.play_schemas.guide.kits import Kit
from rules.engine.ruleset.entries import Entry
from rules.engine.ruleset.gear import Group, Item
from rules.engine.ruleset.merge import HOUSE
from rules.engine.table.reference import Article, articles
from rules.games import play_under, tabletop_under


class Listing(NamedTuple):
    entry: Entry
    price: str
    place: str  # Its kind and category.


@cached_per_ruleset(times=1)  # The catalogue and its search take about twice as long without it.
def listings(rules: Rules) -> tuple[Listing, ...]:
    return tuple(
        Listing(
            entry,
            price_in_points(rules, entry),
            " · ".join(filter(None, (rules.kinds[entry.kind].name, entry.category))),
        )
        for entry in rules.entries.values()
    )


@cached_per_ruleset(times=1)  # Gathering the terms takes as long as ten searches.
def _entry_index(rules: Rules) -> Index[str]:
    play = play_under(rules)
    lent: dict[str, list[str]] = {}  # What finds a kit finds its chief pick too, low in the list.
    for kit in play.kits.kits if play.kits else ():
        lent.setdefault(kit.picks[0].trait, []).extend((kit.name, *kit.keywords))
    keywords, aliases = (file.entries if file else {} for file in (play.keywords, play.aliases))

    def terms(entry: Entry) -> Terms:
        own = entry.module == HOUSE  # It may share its id with an entry of a later edition.
        given = () if own else (*aliases.get(entry.id, ()), *keywords.get(entry.id, ()))
        examples, more = (entry.examples, ()) if given else ((), entry.examples)
        text = (entry.effect, rules.kinds[entry.kind].name, entry.category, entry.id)
        summary = " ".join((entry.summary, *more, *(lent.get(entry.id, ()) if given else ())))
        return Terms(entry.name, (*given, *examples), summary, " ".join(text))

    return _shared_index(tuple((id, terms(entry)) for id, entry in rules.entries.items()))


@cached(size=3_000_000)  # It takes as long as a hundred searches, and most rulesets of a game have the same words.
def _shared_index(terms: tuple[tuple[str, Terms], ...]) -> Index[str]:
    by_id = dict(terms)
    return Index(by_id, by_id.__getitem__)


def _listed(rules: Rules, ids: Iterable[str]) -> list[Listing]:
    every = listings(rules)
    return [every[rules.order[id]] for id in dict.fromkeys(ids)]


def find(
    rules: Rules, query: str, kind: str = "", category: str = "", among: Container[str] | None = None
) -> Found[Listing]:
    """The entries that match, best first. `among` has the ids that the caller can show.

    With no match, `nearest` has the matches of other kinds and categories, or else near spellings and write-ins.
    """

    def wanted(id: str) -> bool:
        entry = rules.entries[id]
        return kind in ("", entry.kind) and category in ("", entry.category) and (among is None or id in among)

    def offered(id: str) -> bool:
        return not rules.entries[id].unavailable and (among is None or id in among)

    if not query.strip():
        return Found(_listed(rules, filter(wanted, rules.entries)))
    index = _entry_index(rules)
    if found := index.search(query, wanted):
        return Found(_listed(rules, found), read_as=found.read_as)
    wider = index.search(query, offered)
    return Found(nearest=_listed(rules, wider[:MAX_NEAREST] or [*wider.nearest, *_write_ins(rules, offered)]))


def _write_ins(rules: Rules, offered: Callable[[str], bool]) -> list[str]:
    """Entries that become whatever a player writes in their blank."""
    keywords = play_under(rules).keywords
    named = [id for id in (keywords.write_ins if keywords else ()) if id in rules.entries and offered(id)]
    return named or [id for id, entry in rules.entries.items() if entry.subject and offered(id)][:MAX_NEAREST]


def related(rules: Rules, sentence: str) -> list[Listing]:
    """The entries on offer that suit a concept such as "a disgraced army medic who drinks", best first."""
    ids = _entry_index(rules).related(sentence) if sentence.strip() else []
    return _listed(rules, (id for id in ids if not rules.entries[id].unavailable))


@cached(size=1_500_000)  # Making it takes as long as fifty searches.
def _kit_index(pack: Pack) -> Index[Kit]:
    kits = pack.play.kits.kits if pack.play.kits else ()
    return Index(kits, lambda kit: Terms(kit.name, kit.keywords, kit.summary, kit.group))


def find_kits(pack: Pack, query: str, modules: Collection[str]) -> Found[Kit]:
    """Among those of the pack's own that these modules allow."""
    return _kit_index(pack).search(query, lambda kit: kit.goes_with(modules))


@cached(size=500_000)  # Making it takes as long as fifty searches.
def _template_index(pack: Pack) -> Index[Template]:
    def terms(each: Template) -> Terms:
        held = (text for pick in each.picks for text in (pick.trait, pick.subject))
        return Terms(each.name, (*each.tags, each.group), each.summary, " ".join((*each.modules, *held)))

    return Index(pack.templates.values(), terms)


def find_templates(pack: Pack, query: str) -> Found[Template]:
    """Ready-made characters, by their text or by something that they hold."""
    return _template_index(pack).search(query)


def grouped(templates: Iterable[Template]) -> list[tuple[str, list[Template]]]:
    """Creatures before concepts, and otherwise in the pack's order."""
    groups: dict[str, list[Template]] = {}
    for each in sorted(templates, key=lambda each: each.role == "concept"):
        groups.setdefault(each.group, []).append(each)
    return list(groups.items())


@cached(size=1_000_000)  # Making it takes as long as fifty searches.
def gear_index(pack: Pack) -> Index[Item]:
    keywords = pack.play.keywords or Keywords()
    groups = {item.id: group.id for group in pack.gear.groups for item in group.items}

    def terms(item: Item) -> Terms:
        given = (*keywords.gear.get(item.id, ()), *keywords.gear_groups.get(groups[item.id], ()), item.group)
        return Terms(item.name, given, item.summary, " ".join(item.numbers))

    return Index(pack.gear.items.values(), terms)


def find_gear(pack: Pack, query: str, group: str = "") -> Found[Item]:
    """With no match, `nearest` has the matches of other groups, or else near spellings."""
    held = {item.id for each in pack.gear.groups if group in ("", each.id) for item in each.items}
    if found := gear_index(pack).search(query, lambda item: item.id in held):
        return found
    wider = gear_index(pack).search(query)
    return Found(nearest=wider[:MAX_NEAREST] or wider.nearest)


def shelved(pack: Pack, items: Iterable[Item]) -> list[tuple[Group, list[Item]]]:
    """The items by group, with the groups in the order of their first item."""
    groups = {item.id: group for group in pack.gear.groups for item in group.items}
    shelves: dict[str, tuple[Group, list[Item]]] = {}
    for item in items:
        shelves.setdefault(groups[item.id].id, (groups[item.id], []))[1].append(item)
    return list(shelves.values())


@cached(size=3_000_000)  # Making it takes as long as a hundred searches.
def _article_index(pack: Pack) -> Index[Article]:
    def terms(article: Article) -> Terms:
        topic, tables = article.topic, article.tables
        cells = (cell for table in tables for row in (table.heads, *table.rows, (table.note,)) for cell in row)
        summary = " ".join((topic.summary, *(table.title for table in tables)))
        return Terms(topic.name, topic.keywords, summary, " ".join((article.chapter, *topic.text, *cells)))

    return Index(articles(tabletop_under(pack.rules(pack.modules))), terms)


def find_articles(pack: Pack, query: str) -> Found[Article]:
    """The topics of the rules reference, with every module on."""
    return _article_index(pack).search(query)
