"""An administrator's pages, and the link that makes the first administrator."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import administration, password_resets
from accounts.act_once import act_once, submit_once
from accounts.forms import PasswordForm
from accounts.mail import outbox
from accounts.models import SignUp, User
from accounts.sessions import SignedInRequest
from builder.administration.access import for_administrators
from exchange.backup import folder
from rules.engine.collation import fold
from web.addresses import whole_address
from web.forms import refusals_on, status_of
from web.refusals import Refused

PAGE = 50


@for_administrators
def accounts(request: SignedInRequest) -> HttpResponse:
    query = request.GET.get("q", "")[:200]
    words = fold(query).split()
    rows = administration.accounts().order_by("-id").values_list("id", "username", "display_name", "email")
    found = [id for id, *names in rows if not words or all(word in fold(" ".join(names)) for word in words)]
    page = Paginator(found, PAGE).get_page(request.GET.get("page"))
    context = {
        "query": query,
        "page": page,
        "accounts": User.objects.filter(id__in=list(page)).order_by("-id"),
        "stuck": outbox.stuck().exists(),
        "backups_fail": folder.overdue() or folder.last_fault(),
    }
    return render(request, "builder/administration/accounts.html", context)


@for_administrators
def account(request: SignedInRequest, id: int) -> HttpResponse:
    user, form = get_object_or_404(administration.accounts(), id=id), PasswordForm(request)
    if form.is_valid():
        with refusals_on(form):
            return _issue_link(request, user) if request.POST.get("do") == "link" else _change(request, user)
    context = {"account": user, "form": form, "link": password_resets.live(user).exclude(issuer="").first()}
    return render(request, "builder/administration/account.html", context, status=status_of(form))


def _issue_link(request: SignedInRequest, user: User) -> HttpResponse:
    # Once, or reloading the page would cancel the link that has just been passed on.
    made: list[str] = []
    act_once(request, lambda: made.append(administration.issue_reset_link(user, request.user)))
    if not made:
        messages.info(request, _("That link has already been made. If you did not copy it, make another."))
        return redirect("site:account", user.pk)
    return render(request, "builder/administration/link.html", {"account": user, "link": whole_address(made[0])})


def _change(request: SignedInRequest, user: User) -> HttpResponse:
    match request.POST.get("do"):
        case "cancel":
            act_once(request, lambda: password_resets.cancel(user), _("The reset link no longer works."))
        case "deactivate":
            act_once(request, lambda: administration.deactivate(user, request.user), _("The account is deactivated."))
        case "reactivate":
            act_once(request, lambda: administration.reactivate(user), _("The account is active again."))
        case "appoint":
            act_once(request, lambda: administration.appoint(user), _("This account is now an administrator."))
        case "dismiss":
            act_once(request, lambda: administration.dismiss(user), _("This account is no longer an administrator."))
            if user == request.user:
                return redirect("account")
        case _other:
            raise Refused(_("Choose what to do with this account."))
    return redirect("site:account", user.pk)


class SignUpForm(forms.Form):
    mode = forms.ChoiceField(label=gettext_lazy("Who can make an account?"), widget=forms.RadioSelect)

    def __init__(self, request: HttpRequest) -> None:
        posted = request.POST if request.method == "POST" else None
        super().__init__(posted, initial={"mode": administration.sign_up_mode()})
        modes = [each for each in SignUp.choices if not (settings.INVITED_ONLY and each[0] == SignUp.OPEN)]
        self.fields["mode"].choices = modes  # type: ignore[attr-defined]


@for_administrators
def sign_up(request: SignedInRequest) -> HttpResponse:
    form = SignUpForm(request)
    saved = _("Sign-up is saved.")
    if submit_once(request, form, lambda: administration.set_sign_up_mode(form.cleaned_data["mode"]), saved):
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
    page = Paginator(rows, PAGE).get_page(request.GET.get("page"))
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


@login_not_required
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
