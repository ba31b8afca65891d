"""Reading answers: to the game's questions, to the GMs', and ties.

An answer carries its question's name and whether the group may read it, so showing one takes no query.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.models import Campaign
from characters.factions.access import shared_to
from characters.models import CampaignQuestion, Character, Face, Sharing, Tie, TieState
from rules.engine.character.answers import Answer
from rules.engine.collation import fold

_HEAVY = ("biography", "description", "answers", "belongings")
UNREAD = [f"{end}__{column}" for end in ("character", "other") for column in _HEAVY]
# All that an answer needs of a tie's characters.
_KNOWN_BY = ("name", "sharing", "circle", "archived_at")
EXCERPT = 120


class Shown(NamedTuple):
    id: str
    question: str
    text: str


def readable(character: Character, private: bool) -> list[Answer]:
    """In order, with agreed ties last. Without `private`, only what the group may read."""
    written = [each for each in character.answered if private or each.group]
    return written + tie_answers(character, private)


def tie_answers(character: Character, private: bool) -> list[Answer]:
    if not character.tied:
        return []
    if character.agreed_ties is None:
        ties = list(agreed().filter(Q(character=character) | Q(other=character)))
    else:
        ties = character.agreed_ties
    return list(_as_answers(character.id, ties, private))


def of_face(face: Face) -> list[Answer]:
    """The group's ties to it. Its character's answers would say whose it is."""
    ties = agreed().filter(face=face) if face.character.tied else ()
    return [_incoming(tie) for tie in ties if tie.open_to_group and _known_to_all(tie.character)]


def about(answers: Iterable[Answer], character: Character | None = None) -> list[Answer]:
    """Those that a sheet shows outside the private story: the group's, and ties."""
    private = {each.id for each in character.answered if not each.group} if character else ()
    return [each for each in answers if each.id not in private]


def load_ties(characters: Iterable[Character]) -> None:
    """Reads the ties of many in one query, for `readable`."""
    if tied := [each for each in characters if each.tied and each.agreed_ties is None]:
        ids = [each.id for each in tied]
        found = _by_character(agreed().filter(Q(character__in=ids) | Q(other__in=ids)))
        for character in tied:
            character.agreed_ties = found[character.id]


def agreed() -> QuerySet[Tie]:
    ties = Tie.objects.filter(state=TieState.AGREED).select_related("question", "character", "other", "face")
    return ties.defer(*UNREAD).order_by("question__position", "created", "id")


def _by_character(ties: Iterable[Tie]) -> dict[str, list[Tie]]:
    found = defaultdict(list)
    for tie in ties:
        found[tie.character_id].append(tie)
        found[tie.other_id].append(tie)
    return found


def _as_answers(id: str, ties: list[Tie], private: bool) -> Iterator[Answer]:
    for tie in (tie for tie in ties if tie.character_id == id):
        group = tie.open_to_group and _known_to_all(tie.face or tie.other, tie.other)
        if private or group:
            text = f"{tie.named.name}: {tie.words}" if tie.words else tie.named.name
            yield Answer(id=tie.question.key, question=tie.question.name, text=text, group=group, plain=True)
    for tie in (tie for tie in ties if tie.other_id == id):
        group = tie.open_to_group and not tie.face and _known_to_all(tie.character)
        if private or group:
            yield _incoming(tie, group, tie.face.name if tie.face else "")


def _incoming(tie: Tie, group: bool = True, known_as: str = "") -> Answer:
    words = {"name": tie.character.name, "face": known_as}
    text = (_("Named by %(name)s, who knows them as %(face)s") if known_as else _("Named by %(name)s")) % words
    text += f": {tie.words}" if tie.words else ""
    return Answer(id=f"tie-{tie.key}", question=tie.question.name, text=text, group=group, plain=True)


def _known_to_all(who: Character | Face, behind: Character | None = None) -> bool:
    if isinstance(who, Face):
        who.character = behind or who.character
        return who.sharing != Sharing.PRIVATE and who.present
    return who.sharing != Sharing.PRIVATE and not who.circle_id and not who.archived_at


def texts_for(campaign: Campaign, user: User) -> dict[str, list[Shown]]:
    """By character id, the answers that this user may read. `campaign` has the user's `role`."""
    characters = Character.objects.filter(campaign=campaign)
    if not campaign.viewed_by_gm:
        characters = characters.filter(Q(owner=user) | shared_to(user))
    ties = _by_character(_agreed_in(campaign))
    found = {}
    for id, owner, stored in characters.values_list("id", "owner_id", "answers"):
        private = campaign.viewed_by_gm or owner == user.pk
        found[id] = [*_written(stored, private)]
        found[id] += (Shown(each.id, each.question, each.text) for each in _as_answers(id, ties[id], private))
    return found


def _agreed_in(campaign: Campaign) -> list[Tie]:
    """Each character and question is read once. Only one that is known by a face needs more than `_KNOWN_BY`."""
    ties = list(agreed().defer(None).select_related(None).select_related("face").filter(question__campaign=campaign))
    if not ties:
        return []
    questions = CampaignQuestion.objects.filter(campaign=campaign).in_bulk()
    cast = Character.objects.filter(campaign=campaign).only(*_KNOWN_BY).in_bulk()
    cast |= Character.objects.defer(*_HEAVY).in_bulk({tie.other_id for tie in ties if tie.face_id})
    for tie in ties:
        tie.question, tie.character, tie.other = questions[tie.question_id], cast[tie.character_id], cast[tie.other_id]
    return ties


def _written(stored: dict[str, Any], private: bool) -> Iterator[Shown]:
    for id, each in sorted(stored.items(), key=lambda row: row[1]["position"]):
        if private or each.get("group"):
            yield Shown(id, each["question"], each["text"])


def matches(campaign: Campaign, user: User, query: str) -> dict[str, Shown]:
    """By character id, the first answer that this user may read and that has every word of the query."""
    if not (words := fold(query).split()):
        return {}
    found = {}
    for id, answers in texts_for(campaign, user).items():
        for answer in answers:
            text = fold(answer.text)
            if all(word in text for word in words):
                found[id] = answer
                break
    return found


def to_question(campaign: Campaign, user: User, id: str) -> dict[str, Shown]:
    """By character id, the answers to it that this user may read."""
    found = texts_for(campaign, user) if id else {}
    return {character: each for character, answers in found.items() for each in answers if each.id == id}


def excerpts(answers: Mapping[str, Shown], query: str = "") -> dict[str, str]:
    """Each as one line for a list, from a little before the query's first word."""
    first, found = next(iter(fold(query).split()), ""), {}
    for id, answer in answers.items():
        words = answer.text.split()
        start = max(next((at for at, word in enumerate(words) if first in fold(word)), 0) - 5, 0)
        text = " ".join(["…"] * bool(start) + words[start : start + EXCERPT])
        found[id] = f"{_cut(answer.question, 40)}: {_cut(text, EXCERPT)}"
    return found


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"
