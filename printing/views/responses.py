"""A PDF as the answer to a request, and the limit on how many a visitor may ask for."""

import logging
import re
from tempfile import TemporaryFile

from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.throttles import Limit, network_of
from jobs.leases import State
from printing.models import Job, Output
from printing.pdf.typst import PAPERS, Printed
from web.downloads import LONGEST_STEM, file_answer
from web.refusals import Refused

logger = logging.getLogger(__name__)


def paper_in(request: HttpRequest) -> str:
    paper = (request.POST.get("paper") or request.GET.get("paper") or "a4").lower()
    if paper not in PAPERS:
        raise Refused(_("The paper must be one of: %(papers)s.") % {"papers": ", ".join(PAPERS)})
    return paper


def pdf_response(printed: Printed, name: str, kind: str) -> HttpResponse:
    if printed.missing:
        logger.warning("No font has U+%04X. Install one, or set POINTWRIGHT_FONTS.", ord(printed.missing[0]))
    response = file_answer(printed.pdf, "application/pdf", _file_name(name, kind), inline=True)
    response["X-Robots-Tag"] = "noindex"
    return response


def stored_pdf(job: Job, name: str) -> HttpResponseBase:
    slices = list(job.output.order_by("id").values_list("id", flat=True)) if job.state == State.DONE else []
    if len(slices) <= 1:
        return pdf_response(Printed(bytes(get_object_or_404(Output, id__in=slices).pdf), ""), name, job.layout)
    # A long one waits on disk, so that slow downloads fill no worker's memory.
    file = TemporaryFile()  # noqa: SIM115
    file.writelines(get_object_or_404(Output, id=id).pdf for id in slices)
    file.seek(0)
    return FileResponse(file, filename=_file_name(name, job.layout), headers={"X-Robots-Tag": "noindex"})


def _file_name(name: str, kind: str) -> str:
    words = "-".join(re.findall(r"\w+", name))[:LONGEST_STEM].strip("-")
    return f"{words}-{kind}.pdf" if words else f"{kind}.pdf"


# Room for 200 players behind one address to print three times each.
PRINTS = 600
SECONDS = 10 * 60


def may_print(request: HttpRequest) -> bool:
    """Each PDF costs as much as some dozens of pages."""
    return request.user.is_authenticated or Limit("prints", PRINTS, SECONDS).take(network_of(request))
