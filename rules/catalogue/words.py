"""English words as a search compares them. Words of other languages are compared as they are."""

import re
from functools import cache
from pathlib import Path

from rules.engine.cache import cached
from rules.engine.collation import fold
from rules.engine.parsing import parse_yaml

NOT = "not"
FILLER = frozenset(
    re.findall(
        r"\w+",
        """a about able also always am an and any are as at be became become been being bit but by can character could
        did do does for former formerly from get gets go good got great guy had has have he her hers herself him
        himself his how i if im in into is it its just kind like likes lot lots loves man me much my myself now of on
        once one or our own person play pretty quite rather really she should so some somebody someone something sort
        still such than that the their them then there they thing things this to too use used uses using very want
        wanna wants was we well were what when where which while who whom whos whose with woman would you your""",
    )
)
_NEGATIONS = ("no", "never", "cannot", "cant", "wont", "dont", "doesnt", "isnt", "didnt", "without")
_IRREGULAR = dict.fromkeys(_NEGATIONS, NOT) | dict(
    pair.split(":")
    for pair in re.findall(
        r"\S+",
        """ate:eat beaten:beat bitten:bite bled:bleed blew:blow bought:buy broken:break built:build caught:catch
        children:child drank:drink drawn:draw dreamt:dream drew:draw drove:drive drunken:drunk dying:die
        elves:elf fallen:fall feet:foot fled:flee flew:fly flown:fly forgot:forget forgotten:forget fought:fight
        found:find froze:freeze frozen:freeze heard:hear held:hold hid:hide hidden:hide knew:know knives:knife
        known:know lied:lie lies:lie lying:lie made:make ran:run ridden:ride rode:ride sang:sing seen:see shot:shoot
        slept:sleep sold:sell spies:spy spoke:speak spoken:speak stole:steal stolen:steal struck:strike sung:sing
        swam:swim taught:teach teeth:tooth thieves:thief threw:throw thrown:throw told:tell
        werewolves:werewolf wolves:wolf written:write wrote:write""",
    )
)
_KIN = {"drunk": "drink", "theft": "thief", "thiev": "thief", "strength": "strong"}
_INFLECTION = re.compile(r"(?<=\w{3})(?:ings?|(?<!e)ed|(?<![sui])s)$")
_DERIVATION = re.compile(
    r"(?<=\w{3})(?:(?:wo)?m[ae]n|ful|i?ness|li|[eo]ri?)$|(?<=\w{4})(?:at(?:ion|or)?|ion|is[hmt]|iti|ment|ous|al|ic|i)$"
)
_QUALITY = re.compile(r"(?<=\w{4})ness$")  # "Miserliness" means what "miserly" does.
_SPELLING = re.compile(r"(?<=\w{3})(?:our|is(?=e|ing|ation))")
_DOUBLED = re.compile(r"(?<=\w\w)([bdglmnprt])\1$")
_SHORT = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_WORD = re.compile(r"\w+|[^\w -~]")


def words_of(text: str) -> list[str]:
    """Folded. A symbol such as ★ is a word."""
    return _WORD.findall(fold(text))


@cached()  # An index takes three times as long to make without it.
def stem(word: str) -> str:
    """The same for a word's plural, its tenses and its British spelling. It need not be a word."""
    word = _SPELLING.sub(lambda found: "or" if found[0] == "our" else "iz", _IRREGULAR.get(word, word))
    bare = _INFLECTION.sub("", word)
    if not re.search("[aeiouy]", bare):  # As in "string".
        return word
    if _SHORT.fullmatch(bare) and word not in (bare, f"{bare}s"):  # "Caring" is from "care", and "cars" from "car".
        return f"{bare}e"
    if len(bare) > 3 and bare.endswith("e") and not _SHORT.fullmatch(bare[:-1]):
        bare = bare[:-1]
    return re.sub(r"(?<=\w[^aeiou])y$", "i", _DOUBLED.sub(r"\1", bare))


@cached()  # As for `stem`.
def root(word: str) -> str:
    """The same for "hunter" and "hunt". It also joins "porter" to "port", so a search trusts it less than a stem."""
    base = _DERIVATION.sub("", stem(word))
    return _KIN.get(base) or _DOUBLED.sub(r"\1", base).removesuffix("e")


def broader(word: str) -> list[str]:
    """Commoner words or phrases for the same thing, as stems: "soldier" for "paratrooper"."""
    return _synonyms().get(stem(word)) or _synonyms().get(stem(_QUALITY.sub("", word)), [])


@cache  # Reading the file takes as long as a hundred searches.
def _synonyms() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for heads, words in parse_yaml(Path(__file__).with_name("synonyms.yaml").read_bytes()).items():
        phrases = [" ".join(map(stem, head.split())) for head in heads.split(",")]
        for each in dict.fromkeys(map(stem, words.split())):
            found.setdefault(each, []).extend(phrases)
    return found
