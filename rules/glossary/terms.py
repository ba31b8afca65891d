"""The terms that go with a ruleset: its pack's, or else some made from its kinds and values, then Pointwright's."""

from collections.abc import Iterator

from rules.engine import Rules
from rules.engine.collation import fold
from rules.engine.play_schemas.guide.glossary import Term
from rules.games import pack_for, play_under
from rules.glossary.product_terms import product_terms


def terms_of(rules: Rules) -> list[Term]:
    """In alphabetical order. A game's term takes the place of Pointwright's with the same id."""
    terms = {term.id: term for term in (*product_terms(), *game_terms(rules))}
    return sorted(terms.values(), key=lambda term: fold(term.name))


def game_terms(rules: Rules) -> list[Term]:
    glossary = play_under(rules).glossary
    if not (glossary and glossary.terms):
        return list({term.id: term for term in _from_rules(rules)}.values())
    return [term for term in glossary.terms if _applies(term, rules)]


def _applies(term: Term, rules: Rules) -> bool:
    if term.modules and rules.modules.keys().isdisjoint(term.modules):
        return False
    entry = rules.entries.get(term.entry or "")
    return not term.entry or bool(entry and not entry.unavailable and not entry.hidden)


def _from_rules(rules: Rules) -> Iterator[Term]:
    """Only what the pack declares, since a link leads to the catalogue, which has no house rules."""
    pack = pack_for(rules)
    for sort, named in (("value", rules.values.values()), ("kind", rules.kinds.values())):
        for each in named:
            if each.summary and each.name[:1].isalnum() and pack and (sort, each.id) in pack.names:
                layers = ((id, getattr(layer, f"{sort}s")) for id, layer in pack.modules.items())
                modules = tuple(id for id, held in layers if id in rules.modules and each.id in (it.id for it in held))
                yield Term(id=each.id, name=each.name, meaning=each.summary, links=(each.name,), modules=modules)


def find_terms(terms: list[Term], query: str) -> list[Term]:
    """Those with every word of the query. Matches by name come first."""
    phrase = fold(query)
    words = [word.removesuffix("s") or word for word in phrase.split()]

    def rank(term: Term) -> int | None:
        names = [fold(name) for name in (term.name, *term.also)]
        texts = " ".join(names), " ".join((*names, *map(fold, term.links or ()), fold(term.meaning)))
        tests = (phrase in names or " ".join(words) in names, *(all(word in text for word in words) for text in texts))
        return tests.index(True) if any(tests) else None

    ranked = [(place, term) for term in terms if (place := rank(term)) is not None]
    return [term for _place, term in sorted(ranked, key=lambda each: each[0])]
