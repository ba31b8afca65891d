"""A marker for each field that people write in, and who may see it. docs/players.md gives the same in words."""

import re

# No name may be longer than 200, so each trick is as short as it can be. "zq" is what `liveness` looks for.
HOSTILE = (
    """"'><zq>" zq="' zq='"""  # Out of an element or an attribute.
    """{{"zq"|add:"RAN"}}{%zq%}{0}%s%(z)s"""  # Templates and format strings.
    """ #("zq"+"RAN") ]$\\"""  # Typst.
    """ [a](javascript:zq) ![a](//zq.invalid) @everyone <@1>"""  # Markdown and chat.
    """ ';--\r\nZq: 1"""  # SQL, and a header of its own.
)

# A viewer wears several of these. Every member is of the "group" while Joan and her face are shared with it.
GM = frozenset({"gm"})
OWNER = GM | {"owner"}
FELLOW = GM | {"fellow"}
MEMBERS = GM | {"member"}
PUBLIC_SHEET = OWNER | {"group", "staff", "link"}
FACE = OWNER | {"group", "face_link"}
CLAIM = GM | {"claim"}
LOAN = GM | {"helper"}
HEADING = MEMBERS | {"link", "face_link", "claim", "invited"}
NOBODY = frozenset()

# A field is `Model.field`, for Django's models and for the engine's inside JSON. After a comma, which row it is.
AUDIENCES = {
    "User.display_name, the owner's": MEMBERS | {"link"},
    "User.display_name, the GM's": MEMBERS,
    "User.username": MEMBERS,
    "User.email": {"owner"},
    "Token.name": {"owner"},
    "Campaign.name": HEADING,
    "Campaign.description": MEMBERS | {"invited"},
    "Campaign.name, the other GM's": {"other_gm"},
    "RulesVersion.note": MEMBERS,
    "Proposal.note": GM,
    "Entry.name": HEADING,
    "Entry.name, a book entry's": HEADING,
    "Entry.summary": HEADING,
    "Entry.category": HEADING,
    "Entry.subject": HEADING,
    "Entry.name, a STAT's": HEADING,
    "Entry.name, hidden": GM,
    "Entry.summary, hidden": GM,
    "Entry.name, a hidden STAT's": GM,
    "Entry.name, hidden but unlocked": OWNER,
    "Entry.name, pending": GM,
    "The rules' other words": HEADING,
    "Upload.name": GM,
    "Upload.content": GM,
    # Joan
    "Character.name": PUBLIC_SHEET,
    "Character.description": PUBLIC_SHEET,
    "Character.biography": OWNER,
    "Character.concept": OWNER,
    "Character.answers": OWNER,
    "Character.reason": OWNER,
    "Pick.subject": PUBLIC_SHEET,
    "Pick.alias": PUBLIC_SHEET,
    "Pick.text": PUBLIC_SHEET,
    "Pick.subject, secret": OWNER,
    "Pick.alias, secret": OWNER,
    "Pick.text, secret": OWNER,
    "Pick.subject, in a waiting advance": OWNER,
    "Pick.subject, a goal's": OWNER,
    "Pick.subject, a familiar's secret": OWNER,
    "Pick.subject, an identity's": FACE,
    "StartingItem.name": PUBLIC_SHEET,
    "StartingItem.name, secret": OWNER,
    "StartingItem.note": OWNER,
    "Part.name": PUBLIC_SHEET,
    "Part.template": PUBLIC_SHEET,
    "Part.name, an identity's": OWNER,
    "Face.name": FACE,
    "Face.description": FACE,
    "Revision.reason": OWNER,
    "Revision.comment": OWNER,
    "Comment.text": OWNER,
    "FrozenText.question": OWNER,
    "FrozenText.text": OWNER,
    "FrozenText.text, an earlier player's": FELLOW,
    "LedgerStep.note": OWNER,
    "LedgerStep.note, a correction's": OWNER,
    "Character.waivers": OWNER,
    "Faction.name": MEMBERS,
    "Faction.name, Joan's secret one": OWNER,
    "Faction.name, another secret one": GM,
    "Note.text, for the GMs": GM,
    "Message.text, to her player": OWNER,
    "Message.text, from her player": OWNER,
    "Message.text, with an earlier player": GM,
    "Message.text, held for whoever claims the character": GM,
    "PrivateNote.text": {"owner"},
    "Note.text, for her faction": OWNER,
    "Note.text, for another faction": GM,
    "CampaignKit.name": MEMBERS,
    "CampaignKit.summary": MEMBERS,
    "CampaignKit.keywords": GM,
    "Pick.subject, a kit's": MEMBERS,
    "Pick.subject, a kit's secret": GM,
    # The GMs' questions
    "CampaignQuestion.name": MEMBERS,
    "CampaignQuestion.ask": MEMBERS,
    "CampaignQuestion.choices": MEMBERS,
    "CampaignQuestion.name, removed": OWNER,
    "Character.answers, for the group": OWNER | {"group", "staff"},
    "Character.answers, from before it was for the group": OWNER,
    "Character.answers, to a removed question": OWNER,
    "Tie.words, for the group": OWNER | {"group", "staff"},
    "Tie.words, private": OWNER,
    "Tie.words, not agreed": OWNER,
    "Tie.words, from a private character": OWNER | FELLOW | {"staff"},
    # Other characters
    "Character.name, the fellow's": FELLOW | {"staff"},
    "Character.biography, the fellow's": FELLOW,
    "Character.name, to be claimed": CLAIM | {"staff"},
    "Character.player_name": CLAIM | {"staff"},
    "Character.biography, to be claimed": CLAIM,
    "Note.text, on the one to be claimed": GM,
    "Character.name, an NPC's": GM,
    "Character.name, a lent NPC's": LOAN,
    "Character.biography, a lent NPC's": LOAN,
    "Note.text, on a lent NPC": GM,
    # Announcements and the world
    "Announcement.title": MEMBERS,
    "Announcement.text": MEMBERS,
    "Announcement.title, for her faction": OWNER,
    "Announcement.text, for her faction": OWNER,
    "Announcement.title, for another faction": GM,
    "Announcement.text, for another faction": GM,
    "Announcement.title, for those coming": OWNER,
    "Announcement.text, for those coming": OWNER,
    "Announcement.title, withdrawn": GM,
    "Announcement.text, withdrawn": GM,
    "Page.title": MEMBERS,
    "Page.source": MEMBERS,
    "Page.title, for her faction": OWNER,
    "Page.source, for her faction": OWNER,
    "Page.title, for another faction": GM,
    "Page.source, for another faction": GM,
    "Page.title, for the GMs": GM,
    "Page.source, for the GMs": GM,
    "Page.title, removed": GM,
    "Page.source, removed": GM,
    "Page.source, a link": GM,
    "Edition.title": GM,
    "Edition.source": GM,
    "Webhook.token": NOBODY,
    # The season
    "Each area's own planting": OWNER,
    "Episode.name": MEMBERS,
    "Episode.place": MEMBERS,
    "Episode.details": MEMBERS,
    "Period.name": MEMBERS,
    "SignUpQuestion.text": MEMBERS,
    "SignUpQuestion.choices": MEMBERS,
    "SignUpAnswer.text": OWNER | {"staff"},
    "SignUpAnswer.text, sensitive": OWNER,
    "SignUpAnswer.text, sensitive until its question was unmarked": OWNER,
    "SignUpAnswer.text, sensitive and due to be erased": NOBODY,
    "SavedRow.typed": GM,
    "Terms.typed": GM,
    "Receipt.debrief": OWNER,
    "Debrief.text": OWNER,
    "Effect.name": PUBLIC_SHEET,
    "Effect.name, secret": OWNER,
    "BankEntry.note": OWNER,
    "Economy.currency": MEMBERS | {"claim"},
    "Salary.occupation": OWNER,
    "Item.name": PUBLIC_SHEET,
    "Item.description": OWNER,
    "Item.name, secret": OWNER,
    "Item.name, in the shop": MEMBERS,
    "Item.description, in the shop": MEMBERS,
    "Trade.message": OWNER | FELLOW,
    "Movement.note": OWNER,
    "Action.text": OWNER,
    "Action.answer": GM,
    "Action.result": OWNER,
    "Action.answered_text": OWNER,
    "Journal.text": OWNER,
    "Citation.text": OWNER,
    "Event.name": MEMBERS,
    "Event.kind": MEMBERS,
    "Event.place": MEMBERS,
    "Event.description": MEMBERS,
    "Event.name, a secret faction's": OWNER,
    "Draw.secret, released": OWNER,
    "Draw.secret, not released": GM,
    "Draw.victim_name, released": OWNER,
    "Auction.name": OWNER | FELLOW,
    "Auction.pitch": OWNER | FELLOW,
    "Auction.name, not open yet": GM,
    "Prize.label, not won yet": GM,
    "Prize.label, drawn": OWNER,
    "Encounter.name": GM,
    "Combatant.name": GM,
    "Envelope.label": OWNER,
    "Envelope.contents": GM,
    "Envelope.subject": GM,
    "Copy.label": OWNER,
    "Copy.contents": OWNER,
    "Design.name": OWNER,
    "Design.description": OWNER,
    "Design.choices, an effect": OWNER,
    "Design.choices, components": OWNER,
    "Design.choices, a potion's subject": OWNER,
    "DesignEvent.text": OWNER,
}
# Secrets that are not free text. The planting says what they came to.
UNWRITTEN = {
    "Character.link_token": {"owner", "link"},
    "Face.link_token": {"owner", "face_link"},
    "Character.claim_token": CLAIM,
    "Invitation.token": GM | {"invited"},
    "CalendarFeed.token": {"owner"},
    "User.password": NOBODY,
    "Token.digest": NOBODY,
    "The site's secret key": NOBODY,
    "Bid.points, the fellow's sealed bid": FELLOW,
    "Auction.ceiling": GM,
}

# Short enough to outlast shortening, plain enough to outlast becoming an id or a file's name.
_WORDS = {field: f"zqjx{number:03}vk" for number, field in enumerate(AUDIENCES)}
_FIELDS = {word: field for field, word in _WORDS.items()}


def word(field):
    return _WORDS[field]


def marked(field):
    """Its marker, as a spreadsheet's formula, and then every other trick."""
    return f"={_WORDS[field]} {HOSTILE}"


def fields_in(text):
    return {_FIELDS[found] for found in re.findall(r"zqjx\d{3}vk", text.lower())}


def may_see(hats, field):
    return not hats.isdisjoint(AUDIENCES.get(field, UNWRITTEN.get(field)))
