from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import TEXT_LIMIT


class MessageForm(forms.Form):
    text = forms.CharField(
        label=_("Message"),
        max_length=TEXT_LIMIT,
        widget=forms.Textarea({"rows": 6, "dir": "auto"}),
        help_text=_("Markdown works: **bold**, *italic*, lists and links."),
        error_messages={"required": _("Write the message first.")},
    )
    in_pack = forms.BooleanField(label=_("Print it in their check-in pack"), required=False)

    def __init__(self, data: Any, from_gms: bool, **options: Any) -> None:
        super().__init__(data, **options)
        if not from_gms:
            del self.fields["in_pack"]
