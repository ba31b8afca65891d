from tempfile import TemporaryFile

from django.contrib import messages
from django.contrib.auth import logout
from django.http import FileResponse, HttpResponse
from django.shortcuts import redirect, render
from django.utils.timezone import localdate
from django.utils.translation import gettext_lazy as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from accounts.forms import PasswordForm
from accounts.models import User
from accounts.sessions import SignedInRequest
from characters.models import Face, Sharing
from exchange.account_data.deletion import delete_account, needs_a_successor, prospect_of
from exchange.account_data.download import write_archive
from rules.engine.collation import by_name
from web.forms import refusals_on, status_of


def _pictured(user: User) -> list[Face]:
    """Identities that others can see, and whose portraits would vanish along with their characters’ player."""
    faces = Face.objects.filter(character__owner=user, character__campaign__solo=False).exclude(portrait_tag="")
    return by_name(faces.exclude(sharing=Sharing.PRIVATE, link_token=None).select_related("character"))


@require_safe
def download(request: SignedInRequest) -> FileResponse:
    file = TemporaryFile()  # noqa: SIM115 - The response closes it.
    write_archive(request.user, file)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=f"pointwright-{request.user.username}-{localdate()}.zip")


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("password")
def delete(request: SignedInRequest) -> HttpResponse:
    user, form = request.user, PasswordForm(request)
    if form.is_valid():
        # No `act_once`: its record goes with the account, and a repeat finds nobody signed in.
        with refusals_on(form):
            delete_account(user, request.POST.get("seen", ""))
            logout(request)
            messages.success(request, _("Your account is deleted. Thank you for playing."))
            return redirect("home")
    prospect = prospect_of(user)
    context = {
        "form": form,
        "prospect": prospect,
        "only_administrator": needs_a_successor(user),
        "staying": by_name(user.characters.filter(campaign__in=prospect.left).select_related("campaign")),
        "faces": [face for face in _pictured(user) if face.present],
        "going": by_name(user.characters.filter(campaign__solo=True)),
    }
    return render(request, "exchange/account_data/delete.html", context, status=status_of(form))
