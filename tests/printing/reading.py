"""Reads a PDF back."""

from functools import lru_cache
from io import BytesIO

from pypdf import PdfReader


def pages(pdf):
    """Each page's text on one line, without the invisible places where a long word may break."""
    return [" ".join(page.replace("\u200b", "").split()) for page in _extracted(bytes(pdf))]


@lru_cache(maxsize=32)  # Reading takes longer than typesetting, and the same sheet gives the same bytes.
def _extracted(pdf):
    return tuple(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages)


def text(pdf):
    return " ".join(pages(pdf))


def page_size(pdf):
    box = PdfReader(BytesIO(pdf)).pages[0].mediabox
    return round(box.width), round(box.height)


def pictures(pdf):
    return [picture.image for picture in PdfReader(BytesIO(pdf)).pages[0].images]


def fonts(pdf):
    found = (page["/Resources"]["/Font"].values() for page in PdfReader(BytesIO(pdf)).pages)
    return {font["/BaseFont"].partition("+")[2].removesuffix("-Identity-H") for each in found for font in each}


def lines(pdf):
    return [line.strip() for page in _extracted(bytes(pdf)) for line in page.splitlines()]
