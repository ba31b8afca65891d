from io import BytesIO
from urllib.parse import urlencode

import pytest
from django.test import RequestFactory
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from builder.wsgi import application
from characters.models import LedgerStep
from tests.support.table import Table

CSRF_SECRET = "c" * 32
ENCODINGS = {
    "application/x-www-form-urlencoded": lambda fields: urlencode(fields).encode(),
    MULTIPART_CONTENT: lambda fields: encode_multipart(BOUNDARY, fields),
}


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_form_that_is_cut_off_does_nothing_and_sending_it_again_acts_once(transactional_db, client_of, encoding):
    table = Table.set()
    character, session = table.approved(), client_of(table.gm).cookies["sessionid"].value
    body = ENCODINGS[encoding]({"op": "1", "character": character.id, "points": 12345, "note": "Episode 2"})
    headers = {"Cookie": f"sessionid={session}; csrftoken={CSRF_SECRET}", "X-CSRFToken": CSRF_SECRET}

    def status_after(arrived):
        request = RequestFactory().generic(
            "POST", f"{table.campaign.get_absolute_url()}award/", body, encoding, headers=headers
        )
        response = application(request.environ | {"wsgi.input": BytesIO(arrived)}, lambda *_: None)
        response.close()
        return response.status_code

    assert status_after(body[: body.index(b"12345") + 2]) == 400
    assert status_after(body) == 302
    assert [step.priced.awarded for step in LedgerStep.objects.filter(kind="award")] == [12345]
