from django.urls import include, path

from builder.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("", include("characters.urls")),
    path("", include("campaigns.urls")),
    path("", include("printing.urls")),
    path("", include("rules.urls")),
    path("", include("accounts.urls")),
]
