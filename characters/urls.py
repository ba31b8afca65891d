from django.urls import include, path

urlpatterns = [
    path("", include("characters.routes.building")),
    path("", include("characters.routes.sheets")),
    path("", include("characters.routes.group")),
]
