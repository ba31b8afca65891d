from datetime import timedelta
from typing import Any

from django import forms
from django.db.models import Q
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from accounts.models import User
from campaigns.models import NAME_LIMIT, Campaign
from play.announcements.models import TEXT_LIMIT, Announcement, Audience
from play.announcements.reach import Audiences
from play.announcements.services import Wording
from play.features import features_of
from play.fields import ProseField
from rules.engine.collation import by_name

# How long after an episode the form offers those who came, as for lost property.
AFTERWARDS = timedelta(days=30)


class WordingForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=NAME_LIMIT, widget=forms.TextInput({"dir": "auto"}))
    text = ProseField(
        8, most=TEXT_LIMIT, label=_("Text"), help_text=_("Markdown works: **bold**, *italic*, # Heading, - list.")
    )

    def wording(self) -> Wording:
        """As far as it is valid."""
        self.is_valid()
        typed = self.cleaned_data if self.is_bound else self.initial
        return Wording(" ".join(typed.get("title", "").split()), typed.get("text", ""))


class CorrectionForm(WordingForm):
    tell_again = forms.BooleanField(
        label=_("Notify its readers again"),
        required=False,
        help_text=_("Mail that has gone cannot be changed. Tick this if the mistake matters, such as a wrong date."),
    )


class AnnouncementForm(WordingForm):
    """`to` is an audience and, after a colon, its faction or episode."""

    to = forms.ChoiceField(
        label=_("To"),
        error_messages={"invalid_choice": _("That faction or episode is not on offer any more. Choose again.")},
    )
    pinned = forms.BooleanField(label=_("Pin it to the top"), required=False)
    discord = forms.BooleanField(label=_("Post it on Discord, if it is for everyone"), required=False)

    def __init__(self, campaign: Campaign, sender: User, sent: QueryDict | None, initial: dict[str, Any]) -> None:
        super().__init__(sent, initial={"to": Audience.EVERYONE.value, "discord": True, **initial})
        self.audiences = Audiences(campaign, sender)
        self.factions = {each.id: each for each in by_name(campaign.factions.filter(removed_at=None))}
        recent = campaign.episodes.filter(Q(starts__gt=timezone.now() - AFTERWARDS) | Q(id=self.addressed()[1]))
        self.episodes = {each.id: each for each in recent} if "episodes" in features_of(campaign) else {}
        factions = [self._choice(Audience.FACTION, id, each.name) for id, each in self.factions.items()]
        episodes = [
            self._choice(Audience.EPISODE, id, f"{each.name}, {_('cancelled')}" if each.cancelled else each.name)
            for id, each in self.episodes.items()
        ]
        choices: list[Any] = [self._choice(Audience.EVERYONE, "", str(_("Everyone")))]
        # With no choice of its own, a browser would show the first, which is everyone.
        if self["to"].value() not in dict(choices + factions + episodes):
            choices.insert(0, ("", _("Choose…")))
        choices += [group for group in ((_("Those coming to"), episodes), (_("A faction"), factions)) if group[1]]
        if isinstance(field := self.fields["to"], forms.ChoiceField):
            field.choices = choices

    def _choice(self, audience: str, id: str, name: str) -> tuple[str, str]:
        count = len(self.audiences.reach(audience, id).people)
        label = ngettext("%(name)s (%(count)s person)", "%(name)s (%(count)s people)", count)
        return choice_of(audience, id), label % {"name": name, "count": count}

    def addressed(self) -> tuple[str, str]:
        audience, _colon, id = str(self["to"].value() or "").partition(":")
        return audience, id

    def draft(self, campaign: Campaign, by: User) -> Announcement | None:
        """Not saved. None until it has an audience."""
        (audience, id), wording = self.addressed(), self.wording()
        draft = Announcement(campaign=campaign, by=by, title=wording.title, text=wording.text, audience=audience)
        draft.pinned = bool(self["pinned"].value())
        if audience == Audience.FACTION and id in self.factions:
            draft.faction = self.factions[id]
        elif audience == Audience.EPISODE and id in self.episodes:
            draft.episode = self.episodes[id]
        elif audience != Audience.EVERYONE:
            return None
        return draft


def choice_of(audience: str, id: str | None) -> str:
    return f"{audience}:{id}" if id else str(audience)
