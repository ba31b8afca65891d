"""Keeps the tokens of links, calendar feeds and webhooks out of every logger's lines."""

import logging
import re

from web.current_request import current_request

HIDDEN = "[hidden]"
# What comes before a token in an address, which may itself be quoted in another's `?next=`.
_PLACES = "s|join|claim|calendars|reset/key|account/confirm|site/setup|webhooks/[0-9]+"
_BEFORE = f"/(?:{_PLACES})/+|[?&]code=".replace("/", "(?:/|%2F)")
TOKEN = re.compile(rf"({_BEFORE})((?:[\w:.+-]|%(?!2F)\w\w)+)", re.IGNORECASE)
# PostgreSQL quotes the row or the key that breaks a constraint.
ROW = re.compile(r"(Failing row contains |Key \([^)]*token[^)]*\)=).*")


def no_traceback_for_an_outage(record: logging.LogRecord) -> bool:
    """A filter for Django's logger of requests. `error_pages` has written one line about it instead."""
    return not (record.exc_info and getattr(record, "status_code", None) == 503)


def hide_tokens(record: logging.LogRecord) -> bool:
    """A filter for a handler."""
    request = getattr(record, "request", None) or current_request.get()
    address = request.get_full_path() if request and hasattr(request, "get_full_path") else ""
    # An error may quote this request's token with no address around it. Short words there are not tokens.
    own = [token for _, token in TOKEN.findall(address) if len(token) >= 8]
    if match := getattr(request, "resolver_match", None):
        own += [value for name, value in match.kwargs.items() if name in ("token", "key") and len(value or "") >= 8]

    def hide(text: str) -> str:
        for token in own:
            text = text.replace(token, HIDDEN)
        return ROW.sub(rf"\1{HIDDEN}", TOKEN.sub(rf"\1{HIDDEN}", text))

    try:
        record.msg, record.args = hide(record.getMessage()), None
    except (TypeError, ValueError):  # A filter's error would reach the caller, where a handler's does not.
        record.msg, record.args = hide(f"{record.msg} {record.args}"), None
    if record.exc_info:
        record.exc_text = hide(logging.Formatter().formatException(record.exc_info))
    return True
