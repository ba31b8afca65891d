from django.urls import path

from characters.views import impact

urlpatterns = [
    path("campaigns/<slug:id>/settings/preview/", impact.preview, name="rules_preview"),
    path("characters/<slug:id>/unlock/", impact.unlock, name="unlock_entry"),
]
