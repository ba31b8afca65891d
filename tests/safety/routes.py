"""Every address of the site, and a way to try one that leaves no trace."""

from contextlib import contextmanager
from copy import deepcopy
from urllib.parse import urljoin, urlsplit

from django.apps import apps
from django.db import connection, transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from accounts import tokens
from tests.printing.reading import text

HTMX = {"HX-Request": "true"}
FORM = "application/x-www-form-urlencoded"


def routes(patterns=None, prefix="", namespace="", parameters=()):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route, named = prefix + str(each.pattern), (*parameters, *each.pattern.regex.groupindex)
        if isinstance(each, URLResolver):
            inner = f"{namespace}{each.namespace}:" if each.namespace else namespace
            yield from routes(each.url_patterns, route, inner, named)
        else:
            assert each.name, f"Give {route} a name."
            yield route, namespace + each.name, named


def segment_of(route):
    return route.lstrip("^").partition("/")[0]


def address(route, name, parameters, known):
    """`known` is by the route's first segment, as `id` means something else under each."""
    values = known.get(segment_of(route), {})
    unknown = set(parameters) - set(values)
    assert not unknown, f"Tell this test what {sorted(unknown)} should be in {route}."
    return reverse(name, kwargs={parameter: values[parameter] for parameter in parameters})


def parameters_for(campaign, character):
    """The routes' parameters that need no row of their own."""
    return {
        "characters": {"id": character.id, "kind": "identity", "part": "count", "ending": "csv"},
        "campaigns": {
            "id": campaign.id,
            "trait": "lie",
            "key": "new",
            "importer": "characters",
            "blank": "characters",
            "suffix": "csv",
            "ending": "csv",
        },
        "episodes": {"character": character.id, "ending": "csv"},
        "calendars": {"token": "expired"},
        "catalogue": {"game": "rtlb", "trait": "dark-secret", "template": "bear", "ending": "csv"},
        "schemas": {"name": "character"},
        "looks": {"colour": "7a2e2e", "tag": "removed"},
        "api": {"key": "gone", "id": character.id},
        "account": {"id": "token", "token": "expired"},
        "site": {"id": 1, "token": "expired"},
        "accounts": {"uidb36": "1", "key": "expired"},
    }


def merged(*knowns):
    found = {}
    for known in knowns:
        for segment, parameters in known.items():
            found.setdefault(segment, {}).update(parameters)
    return found


def models_of_play():
    configs = [each for each in apps.get_app_configs() if each.name.startswith(("characters", "campaigns", "play"))]
    return [model for config in configs for model in config.get_models(include_auto_created=True)]


def stored():
    """In plain SQL, because the ORM takes far longer to write these queries than the database to answer them."""
    rows = {}
    with connection.cursor() as cursor:
        for table in (model._meta for model in models_of_play()):
            cursor.execute(f'SELECT * FROM "{table.db_table}" ORDER BY "{table.pk.column}"')
            rows[table.label] = cursor.fetchall()
    return rows


def everything_in(response):
    is_pdf = response["Content-Type"] == "application/pdf"
    body = text(response.content) if is_pdf else response.getvalue().decode(errors="replace")
    return f"{response.headers} {body}"


def sends_to_sign_in(response):
    return urlsplit(response.get("Location", "")).path == reverse("account_login")


class Walker:
    """One user, or a visitor, with a session for the pages and a token for the API. A server error is a 500."""

    def __init__(self, user):
        self.client = Client(raise_request_exception=False)
        if user:
            self.client.force_login(user)
            self.client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {tokens.issue(user, 'Walk')}"

    @contextmanager
    def undone(self):
        cookies = deepcopy(self.client.cookies)
        with transaction.atomic():
            yield
            transaction.set_rollback(True)
        self.client.cookies = cookies

    def ask(self, method, path, *arguments, **options):
        """The answer, and each that its redirects lead to, short of the sign-in page."""
        answers = [getattr(self.client, method)(path, *arguments, **options)]
        while (to := answers[-1].get("Location") or answers[-1].get("HX-Redirect")) and len(answers) < 5:
            if sends_to_sign_in(answers[-1]) or urlsplit(to).netloc:
                break
            answers.append(self.client.get(path := urljoin(path, to)))
        return answers
