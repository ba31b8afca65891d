from collections.abc import Callable

from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponseBase

View = Callable[[HttpRequest], HttpResponseBase]
SIGNED_OUT = "pointwright.signed_out"


@receiver(user_logged_out)
def note_sign_out(request: HttpRequest, **_: object) -> None:
    request.META[SIGNED_OUT] = True


def clear_offline_copies(get_response: View) -> View:
    """At a sign-in the service worker clears them instead, as this header would take the builder's unsent clicks."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if SIGNED_OUT in request.META:
            response["Clear-Site-Data"] = '"storage"'
        return response

    return middleware
