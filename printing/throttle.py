"""Counts the PDFs that visitors ask for, since each costs as much as some dozens of pages."""

from django.http import HttpRequest

from accounts import throttles

# Room for 200 players behind one address to print three times each.
PRINTS = 600
SECONDS = 10 * 60


def may_print(request: HttpRequest) -> bool:
    if request.user.is_authenticated:
        return True
    if throttles.count_of(request, "prints") >= PRINTS:
        return False
    throttles.add_one(request, "prints", SECONDS)
    return True
