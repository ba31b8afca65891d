from typing import cast

from allauth.account import views as allauth
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.forms import ProfileForm, ReadForm
from accounts.models import User
from accounts.notifications import mark_read
from accounts.refusals import Refused


@login_required
def account(request: HttpRequest) -> HttpResponse:
    form = ProfileForm(cast(User, request.user), request.POST if request.method == "POST" else None)
    if form.is_valid():
        form.save()
        messages.success(request, _("Your account is saved."))
        return redirect("account")
    return render(request, "account/account.html", {"form": form})


@login_required
@require_safe
def notifications(request: HttpRequest) -> HttpResponse:
    page = Paginator(cast(User, request.user).notifications.order_by("-id"), 50).get_page(request.GET.get("page"))
    return render(request, "account/notifications.html", {"page": page, "mail": bool(settings.EMAIL_HOST)})


@login_required
@require_POST
def read_notifications(request: HttpRequest) -> HttpResponse:
    user, form = cast(User, request.user), ReadForm(request.POST)
    if not form.is_valid():
        raise Refused(_("That is not one of your notifications. Reload the page and try again."))
    if id := form.cleaned_data["open"]:
        notification = get_object_or_404(user.notifications, id=id)
        user.notifications.filter(id=id).update(read=True)
        return redirect(notification)
    mark_read(user, form.cleaned_data["up_to"] or 0)
    return redirect("notifications")


def reset_password(request: HttpRequest) -> HttpResponse:
    if not settings.EMAIL_HOST:
        return render(request, "account/password_reset_by_operator.html")
    return cast(HttpResponse, allauth.password_reset(request))


class SignUp(allauth.SignupView):  # type: ignore[misc]
    def form_valid(self, form: Form) -> HttpResponse:
        try:
            return cast(HttpResponse, super().form_valid(form))
        except ValidationError as error:
            form.add_error("username", error)
            return cast(HttpResponse, self.form_invalid(form))


class ChangePassword(allauth.PasswordChangeView):  # type: ignore[misc]
    success_url = reverse_lazy("account")
