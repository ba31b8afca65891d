"""Reads an answer as the program that it is meant for would, and says what of `markers.HOSTILE` came alive."""

import csv
import io
import json
import re
from email import message_from_bytes, policy
from functools import lru_cache
from typing import NamedTuple
from zipfile import ZipFile

from lxml import html
from lxml.etree import HTMLParser, XPath
from markdown_it import MarkdownIt
from openpyxl import load_workbook
from pypdf import PdfReader

RAN = "zqRAN"  # What the template and the Typst in the hostile text come to.
# What the site's scripts put into a page as markup. The rest of their JSON is used as text.
MARKUP_KEYS = ("html", "panel", "trouble", "portrait")
ALIVE = {
    "an element": XPath("//zq | //script[text() and not(contains(@type, 'json'))]"),
    "an attribute": XPath("//@zq/.."),
    "a script in a link": XPath("//@href[starts-with(normalize-space(), 'javascript:')]/.."),
    "a picture from another site": XPath("//@src[contains(., '//zq.invalid')]/.."),
}
# A glyph is two bytes, of which the second may be a bracket.
STRING = re.compile(rb"<\w*>|\((?:(?!\))(?:\\\d{3}|\\\D|[^\\]){2})*\)")
# In a page of a PDF: a choice of font, a drawing, or glyphs.
SETTING = re.compile(rb"(/\w+) [\d.]+ Tf|(/\w+) Do|Tm\s*(.*?)T[Jj]\n", re.DOTALL)
CHAT = MarkdownIt("commonmark").enable(["table", "strikethrough"])
CHAT.validateLink = lambda address: True


class Reading(NamedTuple):
    text: str  # All that the answer holds, unpacked, to search for markers.
    alive: list
    pages: list = ()  # Its HTML, parsed.


def read(response):
    kind, body = response.get("Content-Type", "").partition(";")[0], response.getvalue()
    if not body or kind.startswith("image/"):
        found = Reading("", [])
    elif kind == "application/pdf":
        found = _pdf(body)
    elif kind.endswith("spreadsheetml.sheet"):
        found = _workbook(body)
    elif body.startswith(b"PK"):
        found = Reading(_unpacked(body), [])
    else:
        found = {"text/html": _html, "text/csv": _csv, "application/json": _json}.get(kind, _plain)(body)
    text = f"{response.headers} {response.cookies} {found.text}"
    alive = [*found.alive, *_in_headers(response), *(["a template ran"] if RAN in text else [])]
    return Reading(text, alive, found.pages)


def read_letter(letter):
    message = message_from_bytes(letter.message().as_bytes(), policy=policy.default)
    alive = ["a header of its own"] if "Zq" in message else []
    alive += [] if message.get_content_type() == "text/plain" else ["a body that is not plain text"]
    return Reading(f"{message.items()} {message.get_content()}", alive)


def _in_headers(response):
    if "Zq" in response:
        yield "a header of its own"
    if response.get("X-Content-Type-Options") != "nosniff":
        yield "a browser may guess its type"
    disposition = response.get("Content-Disposition", "inline")
    if not re.fullmatch(r"""(inline|attachment)(; filename="[^"\\/]+"|; filename\*=utf-8''[\w%.~-]+)?""", disposition):
        yield f"Content-Disposition: {disposition}"


def _plain(body):
    return Reading(body.decode(), [])


def _html(body):
    source = body.decode()
    if not source.strip():
        return Reading("", [])
    # The usual parser calls Python to choose a class for each element.
    page = html.document_fromstring(source, HTMLParser())
    alive = list(_in_elements(page))
    # The parser reads a title or a text area as text, but the hostile text could as well have closed it.
    if "<zq>" in source:
        alive.append(f"unescaped: {_around(source, '<zq>')}")
    if "&amp;lt;zq" in source:
        alive.append(f"escaped twice: {_around(source, '&amp;lt;zq')}")
    return Reading(source, alive, [page])


def _around(text, part):
    at = text.index(part)
    return " ".join(text[max(0, at - 90) : at + 20].split())


def _in_elements(page):
    for what, find in ALIVE.items():
        yield from (f"{what}: <{element.tag}> in <{element.getparent().tag}>" for element in find(page))


def _json(body):
    document = json.loads(body)
    markup = [each for key in MARKUP_KEYS if isinstance(document, dict) and isinstance(each := document.get(key), str)]
    parts = [_html(each.encode()) for each in markup if not each.startswith("data:")]
    return Reading(body.decode(), [a for part in parts for a in part.alive], [p for part in parts for p in part.pages])


def _csv(body):
    text = body.decode("utf-8-sig")
    cells = (cell for row in csv.reader(io.StringIO(text, newline="")) for cell in row)
    return Reading(text, [f"a formula: {cell[:20]}" for cell in cells if re.match(r"\s*[=+@]|\s*-\D|Zq:", cell)])


def _workbook(body):
    cells = [cell for sheet in load_workbook(io.BytesIO(body)) for row in sheet for cell in row]
    alive = [f"a formula in {cell.coordinate}" for cell in cells if cell.data_type == "f" or cell.hyperlink]
    return Reading(_unpacked(body), alive)


def _unpacked(body):
    with ZipFile(io.BytesIO(body)) as archive:
        return " ".join(f"{name} {archive.read(name).decode(errors='replace')}" for name in archive.namelist())


@lru_cache(maxsize=256)  # Several viewers get the same one.
def _pdf(body):
    document, alphabets = PdfReader(io.BytesIO(body)), {}
    text = "".join(word for page in document.pages for word in _set_on(page, page.get_contents(), alphabets))
    text = re.sub(r"[\s\u200b\xad-]", "", text)  # A marker may be broken across lines.
    notes = (each.get_object() for page in document.pages for each in page.annotations or ())
    links = [str(note["/A"].get("/URI", "")) for note in notes if "/A" in note]
    alive = [f"a link to {link}" for link in links if re.search(r"^javascript:|zq\.invalid", link)]
    return Reading(f"{text} {[str(each) for each in document.metadata.values()]} {links}", alive)


def _set_on(holder, stream, alphabets):
    """The text that Typst set, in its order. pypdf would lay it out as well, and take ten times as long."""
    for font, drawn, runs in SETTING.findall(b"" if stream is None else stream.get_data()):
        if font:
            font = holder["/Resources"]["/Font"][font.decode()]
            number = font.indirect_reference.idnum
            letters = alphabets.get(number) or alphabets.setdefault(number, _alphabet(font))
        elif drawn:
            if (drawn := holder["/Resources"]["/XObject"][drawn.decode()])["/Subtype"] == "/Form":
                yield from _set_on(drawn, drawn, alphabets)
        else:
            glyphs = b"".join(map(_unescaped, STRING.findall(runs)))
            yield "".join(letters.get(glyphs[at : at + 2], "") for at in range(0, len(glyphs), 2))


def _unescaped(string):
    if string.startswith(b"<"):
        return bytes.fromhex(string[1:-1].decode())
    plain = re.sub(rb"\\([()])", rb"\1", string[1:-1].replace(b"\\\\", b"\\134"))
    return plain.decode("unicode_escape").encode("latin-1")


def _alphabet(font):
    table = font["/ToUnicode"].get_data().decode("latin-1").partition("beginbfchar")[2]
    pairs = re.findall(r"<(\w{4})> <(\w+)>", table)
    return {bytes.fromhex(glyph): bytes.fromhex(letters).decode("utf-16-be") for glyph, letters in pairs}


def in_chat(text, markdown):
    """What comes alive when a copy of a sheet is pasted into a chat."""
    alive = [f"a mention: {mention}" for mention in re.findall(r"@everyone|@here|(?<!\w)@\w+", text)]
    if markdown:
        page = html.document_fromstring(CHAT.render(text))
        own = ("html", "body", "p", "br", "strong", "ul", "li")
        alive += [f"<{element.tag}> from Markdown" for element in page.iter("*") if element.tag not in own]
    return alive
