"""An administrator's pages for finding an account and acting on it."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from accounts import administration, password_resets
from accounts.forms import PasswordForm
from accounts.mail import outbox
from accounts.models import User
from accounts.operations import SignedInRequest, act_once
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
