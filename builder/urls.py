from django.urls import include, path

from builder.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    # Before the characters' routes, so that /campaigns/new/ is not taken for a campaign's id.
    path("", include("campaigns.urls")),
    path("", include("characters.urls")),
    path("", include("printing.urls")),
    path("", include("rules.urls")),
    path("", include("accounts.urls")),
]
