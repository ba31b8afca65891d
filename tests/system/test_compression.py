import gzip

import pytest
from django.http import HttpResponse

from builder.server.middleware import CompressText

PAGE = b"<p>Every point accounted for.</p>" * 2_000


def answer(rf, **headers):
    return CompressText(lambda request: HttpResponse(PAGE))(rf.get("/", headers=headers))


def test_a_long_page_is_compressed_to_a_length_that_varies(rf):
    answers = [answer(rf, accept_encoding="gzip, br") for _ in range(20)]
    for each in answers:
        assert gzip.decompress(each.content) == PAGE
        assert (each["Content-Encoding"], each["Vary"]) == ("gzip", "Accept-Encoding")
        assert int(each["Content-Length"]) == len(each.content)
    assert len({len(each.content) for each in answers}) > 1


@pytest.mark.parametrize("accepted", ["", "br"])
def test_it_is_left_alone_for_a_client_that_does_not_take_gzip(rf, accepted):
    assert answer(rf, accept_encoding=accepted).content == PAGE
