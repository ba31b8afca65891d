"""A game's example campaign. The folder named after the game holds `campaign.yaml` and the character files it lists."""

import secrets
from collections.abc import Mapping, Sequence
from datetime import timedelta
from pathlib import Path
from typing import Literal

from django.utils.timezone import localdate
from django.utils.translation import gettext as _
from pydantic import Field

from accounts.models import User
from campaigns import invitations
from campaigns import services as campaign_services
from campaigns.models import Campaign
from characters.builder import drafts
from characters.conversation import services as conversation
from characters.create import services
from characters.ledger import steps
from characters.look import services as look
from characters.models import CampaignQuestion, Character, Sharing
from characters.overview import set_up
from characters.questions import services as questions
from characters.questions import stored, ties
from characters.review import approval, comments
from characters.sheet import profile, sharing
from rules.engine import Draft, Pack, Pick, read_character
from rules.engine.character.answers import Answer
from rules.engine.fields import Id, Ids, Label, Model, Text, slug
from rules.engine.parsing import parse_yaml, validate
from rules.engine.ruleset.schema import SettingValue

FOLDER = Path(__file__).parent


class ExampleQuestion(Model):
    name: Label
    ask: Text = ""
    kind: Literal["short", "long", "one", "several", "tie"] = "short"
    choices: tuple[Label, ...] = ()
    for_group: bool = False


class ExampleTie(Model):
    """It waits for the other player."""

    question: Label
    to: Label  # The file of a character that is listed earlier.
    words: Label


class ExampleCharacter(Model):
    """`stage` is how far the file's last set of picks gets; everything before that is approved."""

    file: Label
    player: Label
    stage: Literal["draft", "waiting", "returned", "approved"] = "approved"
    comment: Text = ""
    comments: dict[Label, Text] = Field(default_factory=dict)  # By the name of the line or answer.
    added_later: Text = ""  # To its biography, after approval.
    message: Text = ""  # From its player to the GMs.
    reply: Text = ""
    sharing: Literal["private", "summary", "sheet"] | None = None  # None follows the campaign's default.
    answers: dict[Label, Text] = Field(default_factory=dict)  # By the name of one of the campaign's questions.
    tie: ExampleTie | None = None


class ExampleCampaign(Model):
    name: Label
    description: Text = ""
    colour: Text = ""
    modules: Ids = ()
    settings: dict[Id, SettingValue] = Field(default_factory=dict)
    questions: tuple[ExampleQuestion, ...] = ()
    characters: tuple[ExampleCharacter, ...] = ()


def stage(pack: Pack, gm: User, players: Mapping[str, User]) -> Campaign:
    """A game with no folder gets a campaign with default rules and no characters."""
    path = FOLDER / pack.id / "campaign.yaml"
    if path.exists():
        example = validate(ExampleCampaign, parse_yaml(path.read_bytes()))
    else:
        example = ExampleCampaign(name=_("%(game)s demo") % {"game": pack.name})
    campaign = campaign_services.create(
        gm, example.name, pack.id, example.modules, example.settings, example.description
    )
    set_up.show(campaign, gm, shown=not example.characters)
    look.set_colour(campaign, gm, example.colour)
    for kind in look.SIZES:
        if (picture := path.with_name(f"{kind}.jpg")).exists():
            look.set_picture(campaign, gm, kind, picture.read_bytes())
    invitation = invitations.invite(campaign, gm)
    for number, player in enumerate(players.values()):
        invitations.join(invitation, player)
        campaign.memberships.filter(user=player).update(last_visit=localdate() - timedelta(days=9 * number))
    asked, cast = [_add_question(campaign, each) for each in example.questions], {}
    for listed in example.characters:
        player = players[listed.player]
        cast[listed.file] = _add_character(path.with_name(listed.file), listed, campaign, gm, player, asked)
        if tie := listed.tie:
            question = next(each for each in asked if each.name == tie.question)
            ties.propose(cast[listed.file], question, player, cast[tie.to].id, tie.words, question.for_group)
    return campaign


def _add_question(campaign: Campaign, each: ExampleQuestion) -> CampaignQuestion:
    choices = list(map(questions.Choice, each.choices))
    return questions.add(campaign, questions.Wanted(each.name, each.ask, each.kind, choices, for_group=each.for_group))


def _add_character(
    path: Path, listed: ExampleCharacter, campaign: Campaign, gm: User, player: User, asked: Sequence[CampaignQuestion]
) -> Character:
    file = read_character(path.read_bytes())
    character = services.create(campaign, player, file.name, Draft(picks=file.picks, transfers=file.transfers))
    character.description, character.biography = file.description, file.biography
    given = (Answer(id=slug(name), question=name, text=text, group=True) for name, text in listed.answers.items())
    character.concept, character.answers = file.concept, stored.adopted([*file.answers, *given], asked)
    character.save(update_fields=["description", "biography", "concept", "answers"])
    if listed.sharing:
        sharing.share(character, Sharing(listed.sharing))
    unsent = sum(bool(event.picks) for event in file.history)

    def send(reason: str) -> None:
        reached = "approved" if unsent else listed.stage
        if reached == "draft":
            return
        revision = approval.submit(character, player, character.version, reason)
        if reached == "approved":
            approval.approve(revision, gm)
        elif reached == "returned":
            places = {label: place for place, label in comments.places_of(revision).items()}
            approval.send_back(revision, gm, listed.comment, {places[on]: text for on, text in listed.comments.items()})

    send("")
    for event in file.history:
        if event.award:
            steps.award(character, gm, event.award, event.note)
        if event.picks:
            unsent -= 1
            _buy(character, event.picks)
            send(event.note)
    if listed.added_later:
        biography = f"{character.biography} {listed.added_later}"
        profile.describe(character, character.profile_version, character.name, character.description, biography)
    for by, text in ((player, listed.message), (gm, listed.reply)):
        if text:
            conversation.send(character, by, text, player.pk)
    return character


def _buy(character: Character, picks: tuple[Pick, ...]) -> None:
    drafts.change(character, drafts.Ticket(secrets.token_hex(8), character.version), lambda sheet: picks)
