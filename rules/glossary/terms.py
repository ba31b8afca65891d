"""The terms that go with a ruleset: its pack's, or else some made from its rules, then Pointwright's."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from rules.catalogue.index import Found, Index, Terms
from rules.engine import Pack, Rules
from rules.engine.cache import cached_per_ruleset
from rules.engine.character.wording import joined, spoken
from rules.engine.collation import fold
from rules.engine.play_schemas.guide.glossary import Term
from rules.engine.ruleset.entries import Named
from rules.engine.ruleset.schema import Kind
from rules.games import pack_for, play_under
from rules.glossary.product_terms import product_terms

EXAMPLES = 3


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
    if not (pack := pack_for(rules)):
        return
    named: list[tuple[str, Named, str, str]] = []  # Its sort, itself, its name and its meaning.
    for value in rules.values.values():
        worked = _("Worked out as %(formula)s.") % {"formula": spoken(rules, value.formula)}
        if meaning := value.summary or ("" if value.formula.isdecimal() else worked):
            named.append(("value", value, value.name, meaning))
    for pool in rules.pools.values():
        kinds = [kind.plural for kind in rules.kinds.values() if kind.pool == pool.id and not kind.earns]
        meaning = _("The points that buy %(kinds)s.") % {"kinds": joined(kinds)} if kinds else _("A budget of points.")
        named.append(("pool", pool, _("%(name)s pool") % {"name": pool.name}, meaning))
    named += (("kind", kind, kind.name, kind_in_words(rules, kind)) for kind in rules.kinds.values())
    for sort, each, name, meaning in named:
        if name[:1].isalnum() and (sort, each.id) in pack.names:
            layers = ((id, getattr(layer, f"{sort}s")) for id, layer in pack.modules.items() if id in rules.modules)
            modules = tuple(id for id, held in layers if each.id in (it.id for it in held))
            id = f"{each.id}-pool" if sort == "pool" else each.id
            # Not validated: the words that were added may take a name or a summary past its limit.
            yield Term.model_construct(id=id, name=name, meaning=meaning, links=(name,), modules=modules)


def kind_in_words(rules: Rules, kind: Kind) -> str:
    """Its summary, or else some examples, and what pays for it."""
    names = [entry.name for entry in rules.on_offer if entry.kind == kind.id and not entry.hidden][:EXAMPLES]
    examples = _("Such as %(names)s.") % {"names": joined(names, _("or"))} if names else ""
    pool = rules.pools.get(kind.pool or "")
    paid = _("Each adds points to the %(pool)s pool.") if kind.earns else _("Paid from the %(pool)s pool.")
    return f"{kind.summary or examples} {paid % {'pool': pool.name} if pool else _('It costs no points.')}".strip()


def find_terms(rules: Rules, query: str) -> Found[Term]:
    """The best matches first. No query finds them all."""
    return _index(rules, pack_for(rules)).search(query)


@cached_per_ruleset(size=400_000)  # Making it takes as long as ten searches. An installed pack can be replaced.
def _index(rules: Rules, _pack: Pack | None) -> Index[Term]:
    return Index(terms_of(rules), lambda term: Terms(term.name, (*term.also, *(term.links or ())), text=term.meaning))
