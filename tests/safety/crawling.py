"""Goes wherever a viewer can: to every route, along the links of what they are shown, and through its forms."""

import re
from collections import Counter, deque
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import Resolver404, resolve

from tests.safety.liveness import read
from tests.safety.markers import HOSTILE, fields_in
from tests.safety.routes import HTMX, sends_to_sign_in

TYPED = f"=1 {HOSTILE}"
BY_SCRIPT = ("builder", "part_builder", "profile", "story_step", "face", "dice:roll", "live:page", "encounters:tracker")
CHOOSING = ("concept",)  # Buttons whose value is one of many like things, and no verb.
ALIKE = 2  # How many links to follow that differ only in their ids and values.
USUAL = {"number": "1", "date": "2100-01-01", "datetime-local": "2100-01-01T12:00", "email": "someone@example.org"}


class Submission(NamedTuple):
    """A form as a browser would send it, with hostile text wherever there was room to type."""

    method: str
    path: str
    fields: dict
    button: str
    scripted: bool  # A script may send it, and be answered with a fragment.
    files: tuple = ()

    @property
    def kind(self):
        """The same for forms that differ only in the row that they are about."""
        press = _press(self.button, self.fields.get(self.button, [""])[0])
        return self.method, view_of(self.path), press, frozenset(map(stem, self.fields))

    def send(self, walker, scripted=False, **changes):
        fields = self.fields | changes
        fields |= {name: SimpleUploadedFile(f"{TYPED}.csv", f"Name\n{TYPED}".encode()) for name in self.files}
        return walker.ask(self.method, self.path, fields, headers=HTMX if scripted else {})


def _press(name, value):
    """What a button does, and whether to a planted entry. Its value may be `verb:entry:line`."""
    verb = name not in CHOOSING and re.match(r"[a-z-]*(?=:|$)", value)
    return stem(name), verb and verb[0], bool(fields_in(value))


@lru_cache(maxsize=10_000)
def stem(name):
    """A field's name without the id of its row."""
    return re.sub(r"[a-z0-9]{10,}|\d+", "", name) or name


def view_of(address):
    return _view_at(urlsplit(address).path)


@lru_cache(maxsize=10_000)
def _view_at(path):
    try:
        return resolve(path).view_name
    except Resolver404:
        return None


class Crawl:
    """Yields each address, whether htmx asked, the answer and its reading. It gathers `forms` as it goes."""

    def __init__(self, walker, starts, onward=True, wanted=lambda path: True, alike=ALIKE, spared=()):
        """With `onward` off it only looks at the `starts`. It follows only `wanted` links, and none to the `spared`."""
        self.walker, self.forms, self._onward, self._wanted = walker, {}, onward, wanted
        self._waiting, self._alike = deque((path, False, path) for path in dict.fromkeys(starts)), Counter()
        self._seen, self._most = {(path, False) for path in (*starts, *spared)}, alike
        # The start that led to the latest page, and to each kind of form.
        self.start, self.start_of = None, {}

    def __iter__(self):
        while self._waiting:
            path, scripted, self.start = self._waiting.popleft()
            response = self.walker.client.get(path, headers=HTMX if scripted else {})
            reading = read(response)
            yield path, scripted, response, reading
            if "Location" in response and not sends_to_sign_in(response):
                self._follow(urljoin(path, response["Location"]))
            for page in reading.pages if self._onward else ():
                self._look_over(path, page)

    def _look_over(self, path, page):
        for link in page.xpath("//a[@href] | //*[@hx-get]"):
            to = link.get("hx-get") or link.get("href", "")
            if not to.startswith("#"):
                self._follow(to if to.startswith("/") else urljoin(path, to), "hx-get" in link.attrib, fields_in(to))
        for each in submissions(path, page):
            self.forms.setdefault(each.kind, each)
            self.start_of.setdefault(each.kind, self.start)

    def _follow(self, address, scripted=False, marks=()):
        parts = urlsplit(address)
        asked = (f"{parts.path}?{parts.query}".rstrip("?"), scripted)
        if parts.netloc not in ("", "testserver") or asked in self._seen or not (view := view_of(parts.path)):
            return
        self._seen.add(asked)
        if not self._wanted(parts.path):
            return
        self._alike[shape := (view, frozenset(dict(parse_qsl(parts.query))), scripted, frozenset(marks))] += 1
        if self._alike[shape] <= (1 if view.startswith(("catalogue", "ready_made", "account_")) else self._most):
            self._waiting.append((*asked, self.start))


def submissions(path, page):
    """One for each kind of button of each form."""
    controls, by_id = {}, {form.get("id"): form for form in page.xpath("//form[@id]")}
    for control in page.xpath("//input | //textarea | //select | //button"):
        form = by_id.get(control.get("form"))
        form = next(control.iterancestors("form"), None) if form is None else form
        if form is not None and "disabled" not in control.attrib:
            controls.setdefault(form, []).append(control)
    for form, held in controls.items():
        buttons = [each for each in held if each.get("type", "submit" * (each.tag == "button")) == "submit"]
        fields = _filled([each for each in held if each.get("name") and each.tag != "button" and each not in buttons])
        files = tuple(each.get("name") for each in held if each.get("type") == "file" and each.get("name"))
        script = any(name.startswith(("hx-", "data-")) for name in form.attrib)
        presses = {}
        for each in buttons:
            presses.setdefault((_press(each.get("name", ""), each.get("value", "")), each.get("formaction")), each)
        for button in presses.values() or [form]:
            name, method = button.get("name", ""), button.get("formmethod") or form.get("method", "get")
            to = urljoin(path, button.get("formaction") or form.get("action") or "").partition("#")[0]
            sent = fields | ({name: [button.get("value", "")]} if name else {})
            if method != "dialog" and view_of(to):
                to = to.partition("?")[0] if method == "get" else to
                yield Submission(method, to, sent, name, script or view_of(to) in BY_SCRIPT, files)


def _filled(controls):
    fields = {}
    for each in controls:
        name, kind = each.get("name"), each.get("type", "text")
        if each.tag == "select":
            values = each.xpath(".//option[@selected]/@value[. != '']") or each.xpath(".//option/@value[. != '']")
            fields[name] = [str(value) for value in values[:1]] or [""]
        elif kind in ("checkbox", "radio"):
            if "checked" in each.attrib or (name not in fields and "value" in each.attrib):
                fields[name] = [*(fields.get(name, ()) if kind == "checkbox" else ()), each.get("value", "on")]
        elif kind != "file" and name != "csrfmiddlewaretoken":
            fields.setdefault(name, []).append(_typed_in(each, kind))
    return fields


def _typed_in(control, kind):
    held = (control.text or "").removeprefix("\n") if control.tag == "textarea" else control.get("value", "")
    kind = "number" if control.get("inputmode") in ("numeric", "decimal") else kind
    if held or kind == "hidden":
        return held
    if kind in USUAL:
        return USUAL[kind] if "required" in control.attrib else ""
    return TYPED


def with_query(path, **query):
    return f"{path}?{urlencode(query)}"
