from django import forms
from django.utils.translation import gettext_lazy as _

from play.fields import ProseField
from rules.engine.fields import MAX_NAME


class AboutForm(forms.Form):
    """What every design has, whatever its workshop."""

    prefix = "about"

    name = forms.CharField(label=_("Name"), max_length=MAX_NAME)
    description = ProseField(
        3, label=_("Description"), help_text=_("How it looks and what it is for. This goes on the card.")
    )
    secret = forms.BooleanField(label=_("Keep the item off my shared sheet"), required=False, initial=True)


class VerdictForm(forms.Form):
    comment = ProseField(3, label=_("Comment for the player"), help_text=_("Needed if you return the design."))
