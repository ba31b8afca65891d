from typing import Any

from django import forms
from django.db.models import Q
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.models import NAME_LIMIT, Campaign
from play.fields import ProseField
from play.world.models import Audience, Page
from play.world.services import Content
from rules.engine.collation import by_name


class PageForm(forms.Form):
    """`readers` is an audience and, after a colon, its faction."""

    title = forms.CharField(label=_("Title"), max_length=NAME_LIMIT, widget=forms.TextInput({"dir": "auto"}))
    readers = forms.ChoiceField(
        label=_("Who reads it"),
        help_text=_("Nobody else sees it, or its title. The GMs read every page."),
        error_messages={"invalid_choice": _("That faction has been removed. Choose again.")},
    )
    source = ProseField(18, label=_("Text"))

    def __init__(self, campaign: Campaign, page: Page | None, sent: QueryDict | dict[str, str] | None, start: Content):
        super().__init__(sent, initial=fields_of(start))
        # A page keeps a faction that is removed, in case that is restored.
        factions = by_name(campaign.factions.filter(Q(removed_at=None) | Q(id=page.faction_id if page else None)))
        named = [
            (f"{Audience.FACTION}:{each.id}", f"{each.name}, {_('removed')}" if each.removed_at else each.name)
            for each in factions
        ]
        choices: list[Any] = [(Audience.EVERYONE.value, _("Everyone")), (Audience.GMS.value, _("Only the GMs"))]
        # With no choice of its own, a browser would show the first, which is everyone.
        if self["readers"].value() not in dict(choices + named):
            choices.insert(0, ("", _("Choose…")))
        if isinstance(field := self.fields["readers"], forms.ChoiceField):
            field.choices = [*choices, (_("A faction"), named)] if named else choices

    def content(self) -> Content:
        """As far as it is valid."""
        typed = self.cleaned_data
        audience, _colon, faction = typed.get("readers", Audience.GMS).partition(":")
        return Content(" ".join(typed.get("title", "").split()), typed.get("source", ""), audience, faction or None)


def fields_of(content: Content) -> dict[str, str]:
    return {"title": content.title, "source": content.source, "readers": ":".join(filter(None, content.readers))}
