"""What the API sends. A field that a caller may not see is absent, so routes leave out whatever is unset."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

Number = int | float
STATUS = "draft, waiting, returned, approved, npc, hiatus, retired, dead or archived."
INSIDERS = "For the owner and the GMs."


class Problem(BaseModel):
    code: str = Field(description="A rule's, such as overspent or needs; otherwise unreadable or refused.")
    severity: Literal["error", "warning"]
    message: str
    traits: list[str]


class Refusal(BaseModel):
    detail: str = Field(description="What went wrong, in words for a person.")
    problems: list[Problem] = Field(default_factory=list, description="With 422.")


class Line(BaseModel):
    trait: str
    subject: str = ""
    level: int = Field(description="With any free levels.")
    cost: Number = Field(0, description=f"The creation price of the bought level. {INSIDERS}")
    paid: Number = Field(0, description=f"What was really paid for it, given only where that is not `cost`. {INSIDERS}")
    alias: str = ""
    based_on: str = ""
    options: dict[str, int | str] = Field(default_factory=dict)
    secret: bool = False
    ratings: dict[str, Number]


class Report(BaseModel):
    id: str = Field("", description="Of a linked character.")
    kind: str = Field("", description="Of a linked character.")
    name: str
    legal: bool = Field(True, description=INSIDERS)
    left: dict[str, int] = Field(default_factory=dict, description=f"By pool. {INSIDERS}")
    values: dict[str, Number]
    lines: list[Line]
    problems: list[Problem] = Field(default_factory=list, description=INSIDERS)
    parts: list["Report"] = Field(default_factory=list, description="Its linked characters.")


class Comment(BaseModel):
    place: str
    label: str
    text: str


class Review(BaseModel):
    comments: list[Comment] = Field(description="On single lines, answers and the like, once it is returned.")
    places: dict[str, str] = Field(default_factory=dict, description="For a GM: the label of all that takes a comment.")
    """What is waiting for a GM, or was last returned."""

    note: str = Field(description="The player's.")
    comment: str = Field(description="The GM's.")
    cost: Number
    rulings: list[str] = Field(description="What a GM must look at, as the review page lists it.")
    report: Report = Field(description="The character as it would be if this were approved.")


class ListedCharacter(BaseModel):
    id: str
    name: str
    status: str = Field(description=STATUS)
    player: str
    in_play: bool = Field(description="Approved and still played, even while an advance is waiting or returned.")
    left: dict[str, int] = Field(default_factory=dict, description=f"By pool. {INSIDERS}")


class CharacterView(BaseModel):
    id: str
    name: str
    status: str = Field(description=STATUS)
    player: str
    campaign: str
    description: str
    sharing: str = Field("", description=INSIDERS)
    revision: int | None = Field(None, description=f"The number of the one under review. {INSIDERS}")
    review: Review | None = Field(None, description=INSIDERS)
    report: Report | None = Field(description="The approved state, or the draft until then. Null for a summary.")


class Campaign(BaseModel):
    id: str
    name: str
    ruleset: str
    role: str = Field(description="Yours: gm, staff or player.")
    archived: bool = Field(description="If so, every change to it is refused with 403.")


class Addressee(BaseModel):
    id: str
    name: str


class Announcement(BaseModel):
    id: str
    title: str
    text: str = Field(description="Markdown.")
    audience: Literal["everyone", "faction", "episode"]
    to: Addressee | None = Field(description="The faction or episode.")
    pinned: bool
    by: str = Field(description="The GM's name. Empty if their account is deleted.")
    created: datetime
    corrected_at: datetime | None


class Ruleset(BaseModel):
    id: str
    name: str
    modules: dict[str, str] = Field(description="Names by id.")


class Entry(BaseModel):
    id: str
    name: str
    kind: str
    module: str | None
    cost: Any
    blank: bool = Field(description="Whether a pick of it takes a subject.")
    summary: str


class Charge(BaseModel):
    label: str
    pool: str
    points: Number = Field(description="Paid from the pool or, if negative, into it.")
    before: int = Field(description="A line's bought level.")
    after: int
    why: str
    part: str = Field("", description="The id of the linked character that it is for.")


class LedgerStep(BaseModel):
    position: int
    kind: str = Field(description="opening, award, advance, adjust, waive, reprice, reverse or rework.")
    created: datetime
    by: str | None
    note: str
    claimed: bool = Field(description="It came with a file or a copy, and no GM has accepted it yet.")
    awarded: int
    charges: list[Charge]
    left: dict[str, int] = Field(description="By pool, after this step.")


class LineComment(BaseModel):
    on: str = Field(description="The line's name, or the question.")
    text: str


class ThreadEntry(BaseModel):
    id: str
    kind: str = Field(description="message, submitted, withdrawn, returned or approved.")
    created: datetime
    by: str | None
    text: str = Field(description="A message's Markdown, empty if it was taken back; or the note or comment.")
    from_gms: bool = Field(False, description="Of a message.")
    edited: bool = Field(False, description="Of a message.")
    plain: bool = Field(False, description="Of a message: its text is not Markdown.")
    earlier_player: bool = Field(False, description="Of a message: it was with someone else, and only GMs get it.")
    revision: int = Field(0, description="Its number, for all but a message.")
    comments: list[LineComment] = Field(default_factory=list, description="Of a decision: on single lines or answers.")


class Thread(BaseModel):
    character: str = Field(description="Its id.")
    name: str
    player: str
    unanswered: bool
    unanswered_since: datetime | None
    latest: datetime = Field(description="When the words of `excerpt` were written.")
    by: str | None
    excerpt: str


def or_refusal(answer: Any, *further: int, status: int = 200) -> dict[Any, Any]:
    return {status: answer, **dict.fromkeys((401, *further, 422), Refusal)}
