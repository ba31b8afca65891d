"""An administrator's pages for the site as a whole, and the link that makes the first administrator."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import administration
from accounts.forms import PasswordForm
from accounts.mail import outbox
from accounts.models import SignUp
from accounts.operations import SignedInRequest, act_once
from builder.administration.access import for_administrators
from exchange.backup import folder
from web.forms import refusals_on, status_of


class SignUpForm(forms.Form):
    mode = forms.ChoiceField(label=_("Who can make an account?"), widget=forms.RadioSelect)

    def __init__(self, request: HttpRequest) -> None:
        posted = request.POST if request.method == "POST" else None
        super().__init__(posted, initial={"mode": administration.sign_up_mode()})
        modes = [each for each in SignUp.choices if not (settings.INVITED_ONLY and each[0] == SignUp.OPEN)]
        self.fields["mode"].choices = modes  # type: ignore[attr-defined]


@for_administrators
def sign_up(request: SignedInRequest) -> HttpResponse:
    form = SignUpForm(request)
    if form.is_valid():
        with refusals_on(form):
            act_once(
                request, lambda: administration.set_sign_up_mode(form.cleaned_data["mode"]), _("Sign-up is saved.")
            )
            return redirect("site:sign_up")
    context = {"form": form, "fixed": settings.INVITED_ONLY}
    return render(request, "builder/administration/sign_up.html", context, status=status_of(form))


@for_administrators
def mail(request: SignedInRequest) -> HttpResponse:
    if request.method == "POST":
        outbox.try_again()
        messages.success(request, _("The email is being tried again. Reload this page in a minute."))
        return redirect("site:mail")
    # Not the subject or the body, which tell of campaigns and hold links.
    rows = outbox.stuck().order_by("-id").only("address", "kind", "created", "due", "tries", "fault")
    page = Paginator(rows, 50).get_page(request.GET.get("page"))
    return render(request, "builder/administration/mail.html", {"page": page, "server": settings.EMAIL_HOST})


@for_administrators
def backups(request: SignedInRequest) -> HttpResponseBase:
    form = PasswordForm(request)
    if form.is_valid():
        if backup := folder.find(request.POST.get("backup", "")):
            return FileResponse(backup.path.open("rb"), as_attachment=True, filename=backup.name)
        form.add_error(None, _("That backup is no longer kept. Choose another."))
    context = {
        "form": form,
        "backups": folder.kept(),
        "chosen": request.POST.get("backup"),
        "nightly": settings.BACKUPS_KEPT,
        "overdue": folder.overdue(),
        "fault": folder.last_fault(),
    }
    return render(request, "builder/administration/backups.html", context, status=status_of(form))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def setup(request: HttpRequest, token: str) -> HttpResponse:
    if request.user.is_authenticated and request.user.is_superuser:
        return redirect("site:accounts")
    if not administration.is_setup_link(token):
        return render(request, "builder/administration/setup.html", {"lapsed": True}, status=404)
    if request.method != "POST":
        demo = request.user.is_authenticated and administration.is_demo(request.user)
        return render(request, "builder/administration/setup.html", {"come_back": True, "demo": demo})
    if not request.user.is_authenticated:
        return redirect_to_login(request.path)
    administration.use_setup_link(request.user, token)
    messages.success(request, _("You are this site’s administrator. Your Account page has a link to this page."))
    return redirect("site:accounts")
