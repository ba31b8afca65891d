from django.urls import include, path

from exchange import plain_views, schemas, views

urlpatterns = [
    path("campaigns/<slug:id>/data/", views.campaign_data, name="campaign_data"),
    path("characters/<slug:id>/text/", plain_views.page, name="sheet_text"),
    path("s/<slug:token>/text/", plain_views.shared_page, name="shared_text"),
    path("schemas/<slug:name>.json", schemas.served, name="schema"),
    path("", include("exchange.files.urls")),
    path("", include("exchange.archives.urls")),
    path("", include("exchange.spreadsheets.urls")),
    path("", include("exchange.leaving.urls")),
]
