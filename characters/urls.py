from django.urls import include, path

urlpatterns = [
    # First, so that /characters/new/ is not taken for a character's id.
    path("", include("characters.routes.group")),
    path("", include("characters.routes.building")),
    path("", include("characters.routes.sheets")),
    path("", include("characters.routes.readymade")),
    path("", include("characters.routes.impact")),
    path("", include("characters.routes.powers")),
    path("", include("characters.routes.cast")),
    path("", include("characters.routes.circles")),
    path("", include("characters.routes.overview")),
]
