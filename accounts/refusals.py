"""How a service says no, and the page that shows it when no view has a better place."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme


class Refused(Exception):
    """The change is not allowed. The message is for the user."""

    status = 422

    def __init__(self, message: str) -> None:
        self.message = str(message)
        super().__init__(self.message)


class Stale(Refused):
    """The change was meant for a state that has since moved on."""

    status = 409


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, Refused):
            return None
        context = {"message": exception.message, "back": way_back(request), "typed": _prose_in(request)}
        return render(request, "refused.html", context, status=exception.status)


def way_back(request: HttpRequest) -> str:
    """The page that the request came from, if it is one of ours."""
    referrer = request.headers.get("Referer", "")
    return referrer if url_has_allowed_host_and_scheme(referrer, {request.get_host()}) else "/"


def _prose_in(request: HttpRequest) -> list[str]:
    """What the user wrote, to be copied out again. Ids, numbers and tokens have no spaces."""
    return [str(text) for name, text in request.POST.items() if "password" not in name and len(str(text).split()) > 1]
