"""API routes for a campaign's questions, and a character's answers and ties."""

from typing import Annotated, Any, Literal

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from ninja import Query, Router, Status
from pydantic import BaseModel, Field, StrictBool

from accounts.act_once import act_once
from accounts.models import User
from accounts.sessions import SignedInRequest
from builder.api.paging import Page, Window
from builder.api.requests import read, takes
from builder.api.responses import INSIDERS, or_refusal
from campaigns.access import campaign_for, group_for
from campaigns.locks import lock_campaign
from characters import access
from characters.locks import lock
from characters.models import CampaignQuestion, Character, QuestionKind, Tie
from characters.questions import required, services, stored, ties
from characters.sheet import profile, story
from rules.engine import Unreadable
from rules.engine.character.answers import MAX_ANSWER, MAX_ANSWERS, Answer
from rules.engine.collation import fold
from rules.engine.fields import Label, Model, Text, Whole

router = Router(tags=["Questions"], exclude_unset=True)
Kind = Literal["short", "long", "one", "several", "tie"]


class QuestionChoice(Model):
    id: Label = Field("", description="Send it to reword a choice and keep its answers.")
    text: Label


class Question(BaseModel):
    id: str
    source: Literal["game", "campaign"] = Field(description="The game's own cannot be changed.")
    name: str
    ask: str
    kind: Kind
    choices: list[QuestionChoice]
    required: bool
    for_group: bool
    removed: bool = Field(description="Only a GM is given those that are.")
    version: int


class NewQuestion(Model):
    name: Label = Field(description="It heads the answer on a sheet.")
    ask: Annotated[Text, Field(max_length=services.MAX_ASK)] = Field("", description="Guidance for the player.")
    kind: Kind = "short"
    choices: tuple[Label | QuestionChoice, ...] = Field((), max_length=services.MAX_CHOICES)
    required: StrictBool = False
    for_group: StrictBool = False

    def wanted(self) -> services.Wanted:
        choices = [services.Choice(c) if isinstance(c, str) else services.Choice(c.text, c.id) for c in self.choices]
        if choices and self.kind not in (QuestionKind.ONE, QuestionKind.SEVERAL):
            raise Unreadable(_("are only for the kinds “one” and “several”"), "choices")
        return services.Wanted(self.name, self.ask, self.kind, choices, self.required, self.for_group)


class QuestionChange(NewQuestion):
    """What is left out stays as it is."""

    name: Label = ""
    position: Annotated[Whole, Field(ge=1)] | None = Field(None, description="From 1, among the campaign's own.")
    removed: StrictBool | None = Field(None, description="Its answers are kept. False restores it.")
    version: Whole | None = Field(None, description="The one that you read; 409 if it has changed.")


class GivenAnswer(BaseModel):
    id: str = Field(description="Its question's, except for a tie that another character made.")
    question: str
    text: str
    for_group: bool = Field(description="Whether the group reads it.")
    choices: list[str] = Field(default_factory=list, description=f"Their ids. {INSIDERS}")


class CharacterTie(BaseModel):
    id: str = Field(description="It changes with each proposal.")
    question: str = Field(description="Its id.")
    direction: Literal["out", "in"] = Field(description="Out if this character named the other.")
    character: str = Field(description="The other's name.")
    text: str
    state: Literal["waiting", "agreed", "declined", "ended"]
    for_group: bool


class Answers(Page[GivenAnswer]):
    missing: list[str] = Field(default_factory=list, description=f"Required questions with no answer. {INSIDERS}")
    ties: list[CharacterTie] = Field(default_factory=list, description=f"Agreed or not. {INSIDERS}")
    version: int = Field(0, description=f"Of the profile. {INSIDERS}")


class NewAnswer(Model):
    id: Label = Field(description="The question's.")
    text: Annotated[Text, Field(max_length=MAX_ANSWER)] = Field("", description="For a tie, what it is.")
    choices: tuple[Label, ...] = Field((), max_length=services.MAX_CHOICES, description="By id or by text.")
    character: Label = Field("", description="For a tie, the id of the character to name.")
    for_group: StrictBool | None = Field(None, description="Left out, an answer that is private stays so.")


class NewAnswers(Model):
    answers: tuple[NewAnswer, ...] = Field(max_length=MAX_ANSWERS, description="One with only an id is removed.")
    version: Whole | None = Field(None, description="The one that you read; 409 if it has changed.")


class TieReply(Model):
    do: Literal["agree", "decline", "end"]


def _question(question: CampaignQuestion) -> dict[str, Any]:
    return {
        **{name: getattr(question, name) for name in ("name", "ask", "kind", "required", "for_group", "version")},
        "id": question.key,
        "source": "campaign",
        "choices": [{"id": id, "text": text} for id, text in question.offered.items()],
        "removed": bool(question.removed_at),
    }


@router.get("campaigns/{slug:id}/questions", response=or_refusal(Page[Question], 404), summary="List the questions")
def list_questions(request: SignedInRequest, id: str, window: Query[Window]) -> dict[str, Any]:
    """The game's, then the campaign's own, in order."""
    campaign = campaign_for(request.user, id)
    games = [
        _question(CampaignQuestion(key=each.id, name=each.name, ask=each.ask, kind=QuestionKind.LONG))
        | {"source": "game"}
        for each in services.of_the_game(campaign)
    ]
    own = [_question(each) for each in stored.questions_in(campaign) if campaign.viewed_by_gm or not each.removed_at]
    return window.page(games + own, dict)


@router.post(
    "campaigns/{slug:id}/questions",
    response=or_refusal(Question, 403, 404, 409, status=201),
    summary="Add a question",
    openapi_extra=takes(NewQuestion, {"name": "Guild", "kind": "one", "choices": ["Smiths", "Dyers"]}),
)
def add_question(request: SignedInRequest, id: str) -> Status[dict[str, Any]]:
    """For a GM."""
    campaign = group_for(request.user, id, gm=True)
    wanted = read(NewQuestion, request.body).wanted()
    key = act_once(request, lambda: services.add(campaign, wanted).key, body=request.body)
    return Status(201, _question(campaign.questions.get(key=key)))


@router.patch(
    "campaigns/{slug:id}/questions/{slug:key}",
    response=or_refusal(Question, 403, 404, 409),
    summary="Change, move, remove or restore a question",
    openapi_extra=takes(QuestionChange, {"required": True}, once=False),
)
def change_question(request: SignedInRequest, id: str, key: str) -> dict[str, Any]:
    """For a GM. Answers that were given in private stay private if it becomes one for the group."""
    campaign = group_for(request.user, id, gm=True)
    with transaction.atomic():
        lock_campaign(campaign)
        question, sent = get_object_or_404(campaign.questions, key=key), read(QuestionChange, request.body)
        kept: dict[str, Any] = {name: getattr(question, name) for name in services.EDITED}
        keeps_choices = "kind" not in sent.model_fields_set or sent.kind in (QuestionKind.ONE, QuestionKind.SEVERAL)
        kept["choices"] = [QuestionChoice(id=id, text=text) for id, text in question.offered.items() if keeps_choices]
        wanted = sent.but(**{name: each for name, each in kept.items() if name not in sent.model_fields_set}).wanted()
        services.change(question, question.version if sent.version is None else sent.version, wanted)
        if sent.removed is not None:
            (services.remove if sent.removed else services.restore)(question)
        if sent.position:
            services.move(question, sent.position - 1)
    return _question(question)


def _answers(user: User, id: str, window: Window) -> dict[str, Any]:
    view = access.view_for(user, id)
    character = view.character if isinstance(view, access.FullView) and not view.lent else None

    def shown(answer: Answer) -> dict[str, Any]:
        found = {"id": answer.id, "question": answer.question, "text": answer.text, "for_group": answer.group}
        chosen = character and character.answers.get(answer.id, {}).get("choices")
        return found | ({"choices": chosen} if chosen else {})

    page = window.page(view.answers, shown)
    if not character:
        return page
    listed = [*ties.proposed_by(character).values(), *ties.naming(character)]
    return page | {
        "missing": [each.key for each in required.unanswered(character)],
        "ties": [_tie(each, each.character_id == character.id) for each in listed],
        "version": character.profile_version,
    }


def _tie(tie: Tie, own: bool) -> dict[str, Any]:
    return {
        "id": tie.key,
        "question": tie.question.key,
        "direction": "out" if own else "in",
        "character": (tie.named if own else tie.character).name,
        "text": tie.words,
        "state": tie.state,
        "for_group": tie.open_to_group,
    }


@router.get("characters/{slug:id}/answers", response=or_refusal(Answers, 404), summary="Read the answers")
def read_answers(request: SignedInRequest, id: str, window: Query[Window]) -> dict[str, Any]:
    """With agreed ties last. Anyone but the owner and the GMs gets those for the group."""
    return _answers(request.user, id, window)


@router.patch(
    "characters/{slug:id}/answers",
    response=or_refusal(Answers, 403, 404, 409),
    summary="Answer questions",
    openapi_extra=takes(NewAnswers, {"answers": [{"id": "background", "text": "Born at sea."}]}, once=False),
)
def write_answers(request: SignedInRequest, id: str) -> dict[str, Any]:
    """For the owner, or a GM if there is none. The answers that are not named stay as they are."""
    character = access.character_for(request.user, id, edit=True)
    sent = read(NewAnswers, request.body)
    with transaction.atomic():
        # A tie locks a second character.
        lock_campaign(character.campaign)
        lock(character)
        _write(character, request.user, sent)
    return _answers(request.user, id, Window(limit=MAX_ANSWERS, offset=0))


def _write(character: Character, user: User, sent: NewAnswers) -> None:
    gms = {each.key: each for each in stored.questions_in(character.campaign)}
    games = {each.id: each.name for each in story.questions_for(character, gms.values())}
    texts, replies = {each.id: each.text for each in character.answered}, []
    for at, given in enumerate(sent.answers):
        question = gms.get(given.id)
        try:
            if not question and given.id not in games:
                raise Unreadable(_("is not one of this campaign’s questions"), "id")
            _require_fit(given, question)
            if not question:
                texts[given.id] = given.text.strip()
            elif question.is_tie:
                _name(character, user, question, given)
            else:
                replies.append(_reply(character, question, given))
        except Unreadable as error:
            raise error.within(f"answers[{at}]") from None
    answers = [Answer(id=id, question=name, text=texts.get(id, "")) for id, name in games.items()]
    seen = character.profile_version if sent.version is None else sent.version
    profile.describe(
        character, seen, character.name, character.description, character.biography, None, answers, replies
    )


def _require_fit(given: NewAnswer, question: CampaignQuestion | None) -> None:
    if given.for_group and not (question and question.open_to_group):
        raise Unreadable(_("this question is not for the group"), "for_group")
    choices, tie = bool(question and question.has_choices), bool(question and question.is_tie)
    fits = {"text": not choices, "choices": choices, "character": tie}
    if extra := [name for name, fit in fits.items() if getattr(given, name) and not fit]:
        raise Unreadable(_("this kind of question does not take it"), extra[0])
    if question and len(given.text) > (most := stored.limit_of(question)):
        raise Unreadable(_("is over %(most)d characters") % {"most": most}, "text")


def _reply(character: Character, question: CampaignQuestion, given: NewAnswer) -> stored.Reply:
    saved = character.answers.get(question.key, {})
    allowed = [each for each in question.choices if not each["removed"] or each["id"] in saved.get("choices", ())]
    ids = {fold(each[name]): each["id"] for name in ("text", "id") for each in allowed}
    if unknown := [each for each in given.choices if fold(each) not in ids]:
        raise Unreadable(_("“%(text)s” is not one of the choices") % {"text": unknown[0]}, "choices")
    if len(given.choices) > 1 and question.kind == QuestionKind.ONE:
        raise Unreadable(_("this question takes only one"), "choices")
    for_group = (not saved or saved.get("for_group", False)) if given.for_group is None else given.for_group
    return stored.Reply(question.key, given.text.strip(), [ids[fold(each)] for each in given.choices], for_group)


def _name(character: Character, user: User, question: CampaignQuestion, given: NewAnswer) -> None:
    tie = character.ties.filter(question=question).first()
    if given.character and given.text.strip():
        for_group = (not tie or tie.for_group) if given.for_group is None else given.for_group
        ties.propose(character, question, user, given.character, given.text, for_group, tie.key if tie else "")
    elif given.character or given.text.strip():
        raise Unreadable(_("is required"), "text" if given.character else "character")
    elif tie:
        ties.end(character, tie.key, user)


@router.post(
    "characters/{slug:id}/ties/{slug:key}",
    response=or_refusal(Answers, 403, 404, 409),
    summary="Agree to a tie, decline it or end it",
    openapi_extra=takes(TieReply, {"do": "agree"}),
)
def answer_tie(request: SignedInRequest, id: str, key: str) -> dict[str, Any]:
    """For the owner, or a GM if there is none. 409 if the tie has been changed or withdrawn."""
    character = access.character_for(request.user, id, edit=True)
    do = read(TieReply, request.body).do

    def act() -> None:
        if do == "end":
            ties.end(character, key, request.user)
        else:
            tie = ties.naming(character).filter(key=key).first()
            ties.reply(character, key, request.user, do == "agree", bool(tie and tie.open_to_group))

    act_once(request, act, body=request.body)
    return _answers(request.user, id, Window(limit=MAX_ANSWERS, offset=0))
