"""Choosing characters or members in a form, from a list that may be too long for one page.

Searching and turning the page send the form, which comes back as it was typed with nothing done. The ticks of other
pages travel in a hidden field. templates/characters/roster/picker.html draws it.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django import forms
from django.core.paginator import Paginator
from django.http import HttpRequest, QueryDict

from characters.roster.listing import GLANCE, PAGE, matching
from characters.roster.summaries import Listed, Row


class Option(NamedTuple):
    id: str
    name: str
    player: str = ""
    remark: str = ""
    usual: bool = True  # The button for all ticks it.
    fixed: bool = False  # It is shown as ticked, and is not sent.


def option_for(row: Listed, usual: bool = True, fixed: bool = False) -> Option:
    status = row.label if isinstance(row, Row) and row.status != "approved" and row.label != row.player else ""
    return Option(row.id, row.name, row.player, " · ".join(filter(None, (row.namesake, status))), usual, fixed)


class Picker:
    """Bind the form to its `data`, then call `offer`, or for a select `narrow`."""

    def __init__(self, request: HttpRequest, name: str, mine: bool = True) -> None:
        """`mine` is whether a POST is from its form, on a page that has several."""
        self.name, self._posted = name, mine and request.method == "POST"
        self._sent = sent = request.POST if self._posted else QueryDict()
        self.query, self._pressed = sent.get(f"{name}_find", "").strip(), sent.get(f"{name}_go", "")
        number, _gap, shown_for = sent.get(f"{name}_at", "").partition(" ")
        # Without a script, Enter in the search box presses the form's own button.
        searched = f"{name}_find" in sent and self.query != shown_for
        self.browsing = bool(self._pressed) or searched
        self._number = "" if searched else self._pressed if self._pressed.isdecimal() else number
        self.ticked = dict.fromkeys([*sent.getlist(name), *sent.get(f"{name}_kept", "").split()])

    @property
    def data(self) -> QueryDict | None:
        """What was sent, with every page's ticks. None unless it is to be acted on."""
        if self.browsing or not self._posted:
            return None
        data = self._sent.copy()
        data.setlist(self.name, list(self.ticked))
        return data

    def offer(self, options: Sequence[Option], *bound: forms.Form, initial: Iterable[str] = ()) -> None:
        """`bound` are the forms that are sent with it."""
        self._refill(bound)
        self.found = matching(options, self.query, lambda each: f"{each.name} {each.player}")
        self.page, self.total = Paginator(self.found, PAGE).get_page(self._number), len(options)
        self.searchable, self.whole = self.total > GLANCE, len(self.page) == self.total
        if not self._posted:
            self.ticked = dict.fromkeys(initial)
        elif self._pressed == "all":
            self.ticked |= dict.fromkeys(each.id for each in self.found if each.usual)
        elif self._pressed == "none":
            for each in self.found:
                self.ticked.pop(each.id, None)
        shown = {each.id for each in self.page}
        self.kept = [each.id for each in options if each.id in self.ticked and each.id not in shown]
        self.count = sum(each.fixed or each.id in self.ticked for each in options)

    def narrow(self, form: forms.Form) -> None:
        """A select shows one page of what was found, and its choice. Any of its choices is still valid."""
        self._refill([form])
        select = form.fields[self.name].widget
        blank, *choices = select.choices
        self.found, self.total = matching(choices, self.query, lambda choice: choice[1]), len(choices)
        self.searchable, shown = self.total > PAGE, list(self.found[:PAGE])
        self.more = len(self.found) - len(shown)
        select.choices = [blank, *(each for each in choices if each[0] in self.ticked and each not in shown), *shown]
        if self.browsing and len(shown) == 1:
            form.initial[self.name] = shown[0][0]

    def _refill(self, bound: Iterable[forms.Form]) -> None:
        for form in bound if self.browsing else ():
            form.initial = {name: self._sent.get(name) for name in form.fields}
