"""Every refusal as JSON, whether a route, Django or a middleware made it."""

from collections.abc import Sequence
from http import HTTPStatus

from django.core.exceptions import PermissionDenied, RequestDataTooBig
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.utils.translation import gettext as _
from ninja.errors import AuthenticationError, ValidationError

from builder.server.middleware import View
from characters.builder.drafts import Blocked
from rules.engine import Problem, Unreadable
from web.refusals import Refused

ROOT = "/api/v1/"
ANSWERED = (AuthenticationError, Http404, PermissionDenied, Refused, RequestDataTooBig, Unreadable, ValidationError)


def answer(request: HttpRequest, error: Exception | type[Exception]) -> HttpResponse:
    match error:
        case AuthenticationError():
            detail = _("Send a token from your account page in the header “Authorization: Bearer TOKEN”.")
            return JsonResponse({"detail": detail}, status=401, headers={"WWW-Authenticate": "Bearer"})
        case PermissionDenied():
            return JsonResponse({"detail": str(error)}, status=403)
        case Blocked():
            return _unprocessable(error.problems)
        case Refused(status=422):
            return _unprocessable([Problem("refused", error.message)])
        case Refused():
            return JsonResponse({"detail": error.message}, status=error.status)
        case Unreadable():
            return _unprocessable([Problem("unreadable", str(error) if error.places else f"body: {error}")])
        case RequestDataTooBig():
            return _unprocessable([Problem("unreadable", _("body: is larger than the limit of 2 MB"))])
        case ValidationError():
            return _unprocessable([Problem("unreadable", f"{each['loc'][-1]}: {each['msg']}") for each in error.errors])
    return JsonResponse({"detail": HTTPStatus.NOT_FOUND.phrase}, status=404)


def _unprocessable(problems: Sequence[Problem]) -> HttpResponse:
    listed = [{"code": p.code, "severity": p.severity, "message": p.message, "traits": p.traits} for p in problems]
    return JsonResponse({"detail": " ".join(p.message for p in problems), "problems": listed}, status=422)


def errors_as_json(get_response: View) -> View:
    """For what never reaches a route, such as a wrong address or method, and for a route that fails."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        status = response.status_code
        if status < 400 or not request.path_info.startswith(ROOT) or "json" in response.get("Content-Type", ""):
            return response
        kept = {name: response[name] for name in ("Allow", "Retry-After") if name in response}
        return JsonResponse({"detail": HTTPStatus(status).phrase}, status=status, headers=kept)

    return middleware
