"""What a sheet says of a pick besides its subject and level: a base, a cost, options, secrecy and its own words."""

import re

from django.utils.translation import gettext as _

from exchange.spreadsheets.cast.cells.quotes import MASK, unmasked
from exchange.spreadsheets.cast.cells.vocabulary import Vocabulary
from exchange.spreadsheets.reader.rows import number_in
from exchange.spreadsheets.reader.spelling import key, suggestion
from rules.engine import Pick, Unreadable
from rules.engine.character.line_keys import base_of
from rules.engine.character.picks import MAX_WRITE_IN
from rules.engine.character.wording import joined
from rules.engine.fields import MAX_NAME
from rules.engine.ruleset.entries import FROM_BASE, PROPOSED, VARIES, Choice, Entry, Option

MARKS = {"secret": {"secret": True}, "public": {"secret": False}, "locked": {"locked": True}}
OWN_WORDS = {"called": ("alias", MAX_NAME), "does": ("text", MAX_WRITE_IN)}
POINTS = r"(?:cost[: ]*([+-]?[\d.,]+)(?: ?(?:points?|pts?))?|([+-]?[\d.,]+) ?(?:points?|pts?|xp|cp))"


def based(words: Vocabulary, pick: Pick, text: str) -> Pick:
    base, subject = words.entry(text)
    subject = unmasked(re.sub(r"^\((.*)\)$", r"\1", subject))
    return pick.but(based_on=f"{base.id}:{subject[:MAX_NAME]}" if subject else base.id)


def priced_as(words: Vocabulary, pick: Pick) -> Entry:
    rules, entry = words.rules, words.rules.entries[pick.trait]
    return rules.entries.get(base_of(rules, pick)[0], entry) if entry.cost == FROM_BASE else entry


def curves_of(words: Vocabulary, entry: Entry) -> dict[str, str]:
    """Ids by name."""
    curves = (words.rules.curve(entry.kind, id) for id in entry.costs)
    return {curve.name: curve.id for curve in curves if curve}


def costed(words: Vocabulary, pick: Pick, text: str) -> Pick:
    entry = priced_as(words, pick)
    if entry.cost == PROPOSED:
        return pick.but(cost=_whole(text))
    curves = curves_of(words, entry)
    named = next((id for name, id in curves.items() if key(unmasked(text)) in (key(name), key(id))), None)
    if entry.cost != VARIES:
        # Sheets often note a fixed cost, or the points paid. Only a curve that contradicts the rules matters.
        return pick.but(cost=named) if named and named != entry.cost else pick
    if not named:
        cause = _("The cost of %(name)s is %(choices)s, not “%(text)s”.")
        raise Unreadable(cause % {"name": entry.name, "choices": joined(curves, "or"), "text": text})
    return pick.but(cost=named)


def _whole(text: str) -> int:
    if (number := number_in(text)) != int(number):
        raise Unreadable(_("“%(text)s” is not a whole number.") % {"text": text})
    return int(number)


def terms_in(words: Vocabulary, pick: Pick, text: str) -> list[str]:
    """The base goes first, since it can bring a cost and options of its own."""
    terms = [text] if meanings(words, pick, text) else re.split(r"[;\n]|(?<!\d),|,(?!\d)", text)
    return sorted(filter(None, map(str.strip, terms)), key=lambda term: not _base_in(words, pick, term))


def with_terms(words: Vocabulary, pick: Pick, text: str) -> Pick:
    for term in terms_in(words, pick, text):
        found = meanings(words, pick, term)
        if len(found) != 1:
            raise Unreadable(_not_a_term(words, pick, term, several=bool(found)))
        pick = found[0]
    return pick


def are_terms(words: Vocabulary, pick: Pick, text: str) -> bool:
    try:
        return bool(with_terms(words, pick, text))
    except Unreadable:
        return False


def _base_in(words: Vocabulary, pick: Pick, term: str) -> str:
    if not (choices := words.rules.base_choices.get(pick.trait)):
        return ""
    text = re.sub(r"^(based on|base|on)[: ]+", "", term, flags=re.IGNORECASE)
    found = None if MASK.fullmatch(term) else words.find(text)
    return text if found and found[0].id in choices and (found[0].subject or not found[1]) else ""


def options_of(words: Vocabulary, pick: Pick) -> list[Option]:
    entries = (words.rules.entries[pick.trait], priced_as(words, pick))
    return list({option.id: option for entry in entries for option in entry.options}.values())


def short_name(choice: Choice) -> str:
    """ "Minor" for "Minor – can be hidden"."""
    return re.split(" [-–—] ", choice.name)[0]


def _chosen(option: Option, text: str) -> list[int | str]:
    if not option.choices:
        return [_whole(text)] if re.fullmatch(r"[+-]?[\d.,]+", text) else []
    wanted = key(unmasked(text))
    exact: list[int | str] = [choice.id for choice in option.choices if unmasked(text) == choice.id]
    whole: list[int | str] = [choice.id for choice in option.choices if wanted in (key(choice.id), key(choice.name))]
    return exact or whole[:1] or [choice.id for choice in option.choices if wanted == key(short_name(choice))]


def meanings(words: Vocabulary, pick: Pick, term: str) -> list[Pick]:
    """The pick with this one term, in each way that it can be read."""
    entry, wanted, found = priced_as(words, pick), "" if MASK.search(term) else key(term), []
    name, value = [*re.split(" ?[:=] ?", term, maxsplit=1), ""][:2]
    for option in options_of(words, pick):
        titles = (key(option.id), key(option.name))
        if value and key(unmasked(name)) in titles:
            chosen = _chosen(option, value)
        else:
            chosen = _chosen(option, "yes" if wanted in titles else term) if wanted and option.choices else []
        found += [pick.but(options={**pick.options, option.id: each}) for each in chosen]
    if found:
        return found
    if wanted in MARKS:
        return [pick.but(**MARKS[wanted])]
    word, _space, quotation = term.partition(" ")
    if word.casefold() in OWN_WORDS and MASK.fullmatch(quotation):
        field, limit = OWN_WORDS[word.casefold()]
        if len(unmasked(quotation)) > limit:
            raise Unreadable(_("This is over the limit of %(limit)s characters.") % {"limit": f"{limit:,}"})
        return [pick.but(**{field: unmasked(quotation)})]
    if price := re.fullmatch(POINTS + (r"|([\d.,]+)" if entry.cost == PROPOSED else ""), term, re.IGNORECASE):
        return [costed(words, pick, next(filter(None, price.groups()))) if entry.cost == PROPOSED else pick]
    curve = re.sub(r"^cost[: ]+", "", term, flags=re.IGNORECASE)
    if (wanted or curve != term) and key(unmasked(curve)) in map(key, curves_of(words, entry)):
        return [costed(words, pick, curve)]
    base = "" if re.search("[;,\n]", term) else _base_in(words, pick, term)
    return [based(words, pick, base)] if base else []


def nearest_term(words: Vocabulary, pick: Pick, term: str, cutoff: float = 0.6, rationed: bool = True) -> str:
    rules, entry = words.rules, priced_as(words, pick)
    choices = [(option, choice) for option in options_of(words, pick) for choice in option.choices]
    known = [f"{option.name}: {short_name(choice)}" for option, choice in choices]
    known += [short_name(choice) for _option, choice in choices]
    known += [option.name for option in options_of(words, pick)]
    known += [rules.entries[id].name for id in rules.base_choices.get(pick.trait, ())]
    known += curves_of(words, entry) if entry.cost == VARIES else ()
    return suggestion(term, [*known, "secret"], cutoff, rationed)


def _not_a_term(words: Vocabulary, pick: Pick, term: str, several: bool) -> str:
    fill = {"text": term[:MAX_NAME], "name": words.rules.entries[pick.trait].name}
    if several:
        return _("“%(text)s” fits more than one option of %(name)s. Write it as “option: choice”.") % fill
    return _("“%(text)s” is not a level, cost, base or option of %(name)s.") % fill + nearest_term(words, pick, term)
