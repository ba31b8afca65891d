"""What follows each sheet in a check-in pack. All of it is for that character's player to read."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from characters.cast import claim_links
from characters.models import Character, Faction, Message, Note
from play.access import members_of
from play.blackmail.models import Draw
from play.downtime.results import released_results
from play.episodes.models import Episode
from printing.models import Job
from printing.pdf.content import Claim, Insert
from web.addresses import whole_address

Addressed = Iterator[tuple[str, Insert]]  # Each with its character's id.


def inserts_for(job: Job, characters: Sequence[Character]) -> dict[str, list[Insert]]:
    members, features = members_of(job.campaign_id), job.campaign.features
    # The season goes on without a player who has left.
    ids = {each.id for each in characters if each.owner_id is None or each.owner_id in members}
    sources = []
    if job.episode and "downtime" in features:
        sources.append(_results(job.episode, ids))
    if job.episode:
        sources.append(_draws(job.episode, ids))
    found = defaultdict(list)
    for source in (*sources, _notes(job, ids)):
        for id, insert in source:
            found[id].append(insert)
    return found


def _results(episode: Episode, ids: set[str]) -> Addressed:
    for id, results in released_results(episode).items():
        for result in results if id in ids else ():
            title = _("Between games: %(category)s") % {"category": result.category}
            text = _("You wrote: %(action)s\n\nResult: %(answer)s") % {"action": result.text, "answer": result.answer}
            yield id, Insert(title if result.category else _("Between games"), text)


def _draws(episode: Episode, ids: set[str]) -> Addressed:
    draws = Draw.objects.filter(episode=episode, holder__in=ids).exclude(released_at=None).order_by("slot")
    for draw in draws:
        words = {"name": draw.victim_name, "secret": draw.secret, "level": draw.level}
        yield draw.holder_id, Insert(_("A secret learnt"), _("%(name)s: %(secret)s (level %(level)s)") % words)


def _notes(job: Job, ids: set[str]) -> Addressed:
    seats = defaultdict(list)
    for faction, id in Faction.members.through.objects.filter(character__in=ids).values_list("faction", "character"):
        seats[faction].append(id)
    notes = Note.objects.filter(faction__in=list(seats)).select_related("faction")
    # A message is to a person, and does not pass to the character's next player.
    messages = Message.objects.filter(Q(player=F("character__owner")) | Q(held=True), character__in=ids, in_pack=True)
    if job.episode:
        played = job.campaign.episodes.filter(cancelled=False, starts__lt=min(job.episode.starts, timezone.now()))
        if last := played.last():
            notes, messages = notes.filter(created__gte=last.starts), messages.filter(created__gte=last.starts)
    written: list[Note | Message] = [*notes, *messages]
    for note in sorted(written, key=lambda each: (each.created, each.id)):
        day = date_format(note.created.astimezone(job.campaign.zone), "j M Y")
        if isinstance(note, Note) and note.faction:
            title = _("Note to %(faction)s, %(date)s") % {"faction": note.faction.name, "date": day}
            yield from ((id, Insert(title, note.text)) for id in seats[note.faction.id])
        elif note.character_id:
            title = _("Note from the GMs, %(date)s") % {"date": day}
            yield note.character_id, Insert(title, note.text, markdown=isinstance(note, Message) and not note.plain)


def claim_for(job: Job, character: Character) -> Claim | None:
    if character.owner_id or not character.short_claim_token:
        return None
    code = claim_links.in_groups(character.short_claim_token)
    page, address = reverse("claim_code"), reverse("claim", args=[code])
    return Claim(code, whole_address(page, job.site), whole_address(address, job.site))
