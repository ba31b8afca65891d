from django.urls import path

from characters.rule_changes import views

urlpatterns = [
    path("campaigns/<slug:id>/settings/preview/", views.preview, name="rules_preview"),
    path("characters/<slug:id>/unlock/", views.unlock, name="unlock_entry"),
]
