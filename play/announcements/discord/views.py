from django import forms
from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.access import group_for
from play.announcements.discord import addresses, posts
from web.forms import refusals_on, status_of


class AddressForm(forms.Form):
    address = forms.CharField(
        label=gettext_lazy("Webhook address"),
        max_length=500,
        # It is never written back into the page. As plain text, no browser offers to keep it as a password.
        widget=forms.PasswordInput({"type": "text", "autocomplete": "off", "spellcheck": "false", "inputmode": "url"}),
        help_text=gettext_lazy("Anyone who has it can write in the channel, so it is not shown again."),
    )


@sensitive_post_parameters("address")
@require_http_methods(["GET", "HEAD", "POST"])
def setting(request: SignedInRequest, id: str) -> HttpResponse:
    campaign, by = group_for(request.user, id, gm=True), request.user
    form = AddressForm(request.POST if request.method == "POST" else None)
    match request.POST.get("do"):
        case "test":
            act_once(request, lambda: posts.send_test(campaign, by))
            return redirect("discord", id)
        case "remove":
            act_once(request, lambda: posts.remove_webhook(campaign, by), _("Nothing more will go to Discord."))
            return redirect("discord", id)
    if form.is_valid():
        with refusals_on(form, "address"):
            saved = _("Saved. Send a test to see that it works.")
            act_once(request, lambda: posts.set_webhook(campaign, by, form.cleaned_data["address"]), saved)
            return redirect("discord", id)
    context: dict[str, object] = {"campaign": campaign, "form": form, "switched_on": bool(settings.WEBHOOK_HOSTS)}
    if webhook := posts.webhook_of(id):
        test = webhook.posts.filter(announcement=None).first()
        context["webhook"] = {
            "hint": addresses.hint(webhook.token),
            "fault": webhook.fault,
            "failed_at": webhook.failed_at,
            "worked_at": webhook.worked_at,
            "failing": webhook.failed_at and not (webhook.worked_at and webhook.worked_at > webhook.failed_at),
            "testing": test and test.state in posts.UNDER_WAY,
        }
    template = "play/announcements/discord.html"
    return render(request, f"{template}#status" if request.htmx else template, context, status=status_of(form))
