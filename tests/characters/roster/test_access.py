import pytest

from characters.models import Character, Decision
from characters.sheet import sharing
from tests.characters.roster.pages import HOSTILE, at, words
from tests.rules.builders import JOAN
from tests.support.table import fresh

ROLES = ("owner", "fellow", "gm", "other_gm", "visitor")
SIGN_IN = "sign in"
ROUTES = [
    ("get", "/", (200, 200, 200, 200, 200)),
    ("get", "/characters/new/", (200, 200, 200, 200, SIGN_IN)),
    ("post", "/characters/new/", (302, 302, 302, 422, SIGN_IN)),
    ("get", "/campaigns/{campaign}/", (200, 200, 200, 404, SIGN_IN)),
    ("get", "/campaigns/{campaign}/review/", (403, 403, 200, 404, SIGN_IN)),
    ("get", "/campaigns/{campaign}/award/", (403, 403, 200, 404, SIGN_IN)),
    ("post", "/campaigns/{campaign}/award/", (403, 403, 302, 404, SIGN_IN)),
    ("get", "/revisions/{revision}/", (200, 404, 200, 404, SIGN_IN)),
    ("post", "/revisions/{revision}/approve/", (403, 404, 302, 404, SIGN_IN)),
    ("post", "/revisions/{revision}/return/", (403, 404, 302, 404, SIGN_IN)),
]


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize(("method", "path", "answers"), ROUTES, ids=[f"{how} {path}" for how, path, _ in ROUTES])
def test_each_route_answers_each_role(table, client_of, role, method, path, answers):
    joan = table.approved(xp=5)
    sharing.share(joan, "sheet")
    table.plus(joan, "zoology")
    revision = table.submit(joan)
    form = {"name": "Ada", "campaign": table.campaign.id, "points": 3, "character": joan.id, "comment": "Noted"}
    path = path.format(campaign=table.campaign.id, revision=revision.id)

    response = getattr(client_of(getattr(table, role)), method)(path, form if method == "post" else None)

    answer = SIGN_IN if response.get("Location", "").startswith("/accounts/login/") else response.status_code
    assert answer == answers[ROLES.index(role)]
    revision.refresh_from_db()
    untouched = (Character.objects.count(), fresh(joan).position, revision.decision) == (1, 2, Decision.WAITING)
    assert untouched == (answer != 302)


@pytest.mark.parametrize("action", ["approve", "return"])
def test_following_a_link_decides_nothing(table, client_of, action):
    revision = table.submit(table.draft())
    assert client_of(table.gm).get(f"/revisions/{revision.id}/{action}/").status_code == 405


def test_hostile_names_stay_text_on_every_page(table, client_of):
    table.owner.display_name = table.campaign.name = table.campaign.description = HOSTILE
    table.owner.save()
    table.campaign.save()
    sharing.share(table.approved(name=HOSTILE, xp=1), "summary")
    Character.objects.update(description=HOSTILE)
    picks = (*JOAN[:6], {"trait": "contact", "subject": HOSTILE})
    revision = table.submit(table.draft(*picks, name=HOSTILE), HOSTILE)
    pages = {
        table.owner: ["/", "/characters/new/", at(table)],
        table.fellow: [at(table)],
        table.gm: ["/", at(table), at(table, f"?q={HOSTILE}"), at(table, "review/"), at(table, "award/")],
    }
    pages[table.gm].append(revision.get_absolute_url())
    for user, paths in pages.items():
        client = client_of(user)
        for path in paths:
            response = client.get(path)
            assert "<script>alert" not in response.text, path
            assert HOSTILE in words(response), path
