from django.urls import include, path

from builder.server.health import healthz

handler404 = "builder.server.proxies.not_found"
handler500 = "builder.server.error_pages.server_error"

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    # Before the characters' routes, so that /campaigns/new/ is not taken for a campaign's id.
    path("", include("campaigns.urls")),
    path("", include("characters.urls")),
    path("", include("play.urls")),
    path("", include("printing.urls")),
    path("", include("printing.jobs.urls")),
    path("", include("exchange.urls")),
    path("", include("rules.catalogue.urls")),
    path("", include("rules.glossary.urls")),
    path("", include("accounts.urls")),
    path("", include("builder.navigation.urls")),
    path("", include("builder.help.urls")),
    path("", include("builder.administration.urls")),
    path("", include("builder.api.urls")),
]
