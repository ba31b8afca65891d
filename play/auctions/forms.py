from typing import Any

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.models import NAME_LIMIT, Campaign
from characters.models import Character
from characters.roster.picker import Option, Picker
from play.auctions.models import Kind
from play.fields import ProseField, whole_field
from play.tools import play_of
from rules.engine.collation import by_name
from rules.engine.fields import MAX_TEXT
from rules.pinning import pinned


class AuctionForm(forms.Form):
    """It asks only what an auction of this kind has."""

    name = forms.CharField(
        label=gettext_lazy("Name"),
        help_text=gettext_lazy("The players see this, so keep the prize out of it."),
        max_length=NAME_LIMIT,
    )
    pitch = ProseField(3, label=gettext_lazy("What you tell the players"))

    def __init__(self, campaign: Campaign, kind: str, data: QueryDict | None, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial, label_suffix="")
        if kind == Kind.BOWL:
            return
        usual, pools = play_of(campaign).auctions, pinned(campaign.rules_id).pools
        self.fields["pool"] = forms.ChoiceField(
            label=_("Bids are paid from"),
            choices=[(id, pool.name) for id, pool in pools.items()],
            initial=usual and usual.pool,
            help_text=_("The rulebook does not name a pool, so the default is an assumption.")
            if usual and usual.pool_assumed
            else "",
        )
        self.fields["minimum"] = whole_field(_("Lowest bid"), 1, initial=1)
        if kind == Kind.OPEN:
            advice = _("Optional. A bid that reaches it wins at once, and pays no more than this.")
            self.fields["ceiling"] = whole_field(_("Secret ceiling"), 1, required=False, help_text=advice)
        wins = kind in (Kind.OPEN, Kind.SILENT)
        self.fields["places"] = whole_field(
            _("How many win it") if wins else _("How many lose and get it"), 1, initial=1
        )


class EntrantsForm(forms.Form):
    """It fills the picker. `beside` is a form that is sent with it."""

    def __init__(
        self, characters: QuerySet[Character], picker: Picker, *beside: forms.Form, required: bool = True
    ) -> None:
        super().__init__(picker.data)
        self.picker, listed = picker, by_name(characters.select_related("owner").order_by("id"))
        choices = [(each.id, each.name) for each in listed]
        self.fields["characters"] = forms.MultipleChoiceField(
            label=_("Who takes part"), choices=choices, required=required
        )
        options = [Option(each.id, each.name, each.player, each.status_label) for each in listed]
        picker.offer(options, *beside, initial=[each.id for each in listed if not each.approved])


class BidForm(forms.Form):
    character = forms.SlugField(label=gettext_lazy("Character"))
    points = whole_field(gettext_lazy("Bid"))


class OrderForm(forms.Form):
    """One of a GM's buttons. Its value is a verb and any ids, with colons between."""

    do = forms.RegexField(
        r"^(start|count|close|reopen|cancel|(excuse|clear|bring-in|move:[a-z0-9]+):[a-z0-9]+"
        r"|(strike|put-back|withdraw):[0-9]{1,18})\Z"
    )
    seen = forms.IntegerField(required=False)
    reason = forms.CharField(label=gettext_lazy("Reason"), max_length=MAX_TEXT, required=False)
