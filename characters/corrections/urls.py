from django.urls import path

from characters.corrections.views import line, reversal, tools

urlpatterns = [
    path("characters/<slug:id>/gm/", tools.tools, name="gm_tools"),
    *(path(f"characters/<slug:id>/gm/{name}/", tools.correct, {"name": name}, f"gm_{name}") for name in tools.FORMS),
    path("characters/<slug:id>/gm/trait/", line.trait, name="gm_trait"),
    path("characters/<slug:id>/gm/reverse/", reversal.reverse, name="gm_reverse"),
]
