from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpResponseBase
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.sessions import SignedInRequest


def for_administrators(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    @wraps(view)
    @require_http_methods(["GET", "HEAD", "POST"])
    @never_cache
    def permitted(request: SignedInRequest, **parameters: Any) -> HttpResponseBase:
        if not request.user.is_superuser:
            raise PermissionDenied(_("Only an administrator of this site can open this page."))
        return view(request, **parameters)

    return permitted
