"""A PDF as the answer to a request."""

import logging
import re

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from accounts.downloads import LONGEST_STEM, file_answer
from accounts.refusals import Refused
from printing.setting import PAPERS, Printed

logger = logging.getLogger("printing.views")  # The name that log settings know it by.


def paper_in(request: HttpRequest) -> str:
    paper = (request.POST.get("paper") or request.GET.get("paper") or "a4").lower()
    if paper not in PAPERS:
        raise Refused(_("The paper must be one of: %(papers)s.") % {"papers": ", ".join(PAPERS)})
    return paper


def pdf_response(printed: Printed, name: str, kind: str) -> HttpResponse:
    if printed.missing:
        logger.warning("No font has U+%04X. Name a folder of fonts in POINTWRIGHT_FONTS.", ord(printed.missing[0]))
    response = file_answer(printed.pdf, "application/pdf", _file_name(name, kind), inline=True)
    response["X-Robots-Tag"] = "noindex"
    return response


def _file_name(name: str, kind: str) -> str:
    words = "-".join(re.findall(r"\w+", name))[:LONGEST_STEM].strip("-")
    return f"{words}-{kind}.pdf" if words else f"{kind}.pdf"
