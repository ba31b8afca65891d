from django.urls import URLPattern, path

from characters.corrections.views import line, reversal, tools
from characters.ledger.views import past_sheets
from characters.review.views import queue

urlpatterns: list[URLPattern] = [
    path("characters/<slug:id>/gm/", tools.tools, name="gm_tools"),
    *(path(f"characters/<slug:id>/gm/{name}/", tools.correct, {"power": name}, f"gm_{name}") for name in tools.FORMS),
    path("characters/<slug:id>/gm/trait/", line.trait, name="gm_trait"),
    path("characters/<slug:id>/gm/reverse/", reversal.reverse, name="gm_reverse"),
    path("characters/<slug:id>/ledger/sheet/", past_sheets.as_of, name="as_of"),
    path("characters/<slug:id>/ledger/compare/", past_sheets.compare, name="compare"),
    path("campaigns/<slug:id>/review/approve/", queue.approve_many, name="approve_many"),
]
