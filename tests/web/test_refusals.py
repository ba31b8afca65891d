import pytest

from web.refusals import RefusalMiddleware, Refused, Stale


def answer(request, exception):
    return RefusalMiddleware(lambda request: None).process_exception(request, exception)


@pytest.mark.parametrize(("kind", "status"), [(Refused, 422), (Stale, 409)])
def test_a_refusal_is_a_page_with_the_reason_and_a_way_back(rf, kind, status):
    response = answer(rf.post("/x", HTTP_REFERER="http://testserver/sheet/"), kind("Not <now>."))
    assert response.status_code == status
    assert "Not &lt;now&gt;." in response.text
    assert 'href="http://testserver/sheet/"' in response.text
    assert ("data-back" in response.text) == (kind is Refused)


def test_the_way_back_stays_on_this_site(rf):
    assert "elsewhere" not in answer(rf.post("/x", HTTP_REFERER="https://elsewhere.example/"), Refused("No.")).text


def test_what_was_written_is_shown_again_but_no_password(rf):
    page = answer(rf.post("/x", {"note": "Joined the brigade", "password": "two words"}), Stale("Too late.")).text
    assert "Joined the brigade" in page
    assert "two words" not in page


def test_other_errors_pass_by(rf):
    assert answer(rf.post("/x"), ValueError()) is None
