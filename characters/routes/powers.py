from django.urls import URLPattern, path

from characters.views import reviewing
from characters.views.powers import page, past, reversing, traits

urlpatterns: list[URLPattern] = [
    path("characters/<slug:id>/gm/", page.tools, name="gm_tools"),
    *(path(f"characters/<slug:id>/gm/{name}/", page.correct, {"power": name}, f"gm_{name}") for name in page.FORMS),
    path("characters/<slug:id>/gm/trait/", traits.trait, name="gm_trait"),
    path("characters/<slug:id>/gm/reverse/", reversing.reverse, name="gm_reverse"),
    path("characters/<slug:id>/ledger/sheet/", past.as_of, name="as_of"),
    path("characters/<slug:id>/ledger/compare/", past.compare, name="compare"),
    path("campaigns/<slug:id>/review/approve/", reviewing.approve_many, name="approve_many"),
]
