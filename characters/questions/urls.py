from django.urls import path

from characters.questions.views import settings, ties

urlpatterns = [
    path("campaigns/<slug:id>/settings/questions/", settings.listing, name="questions"),
    path("campaigns/<slug:id>/settings/questions/<slug:key>/", settings.edit, name="question"),
    path("characters/<slug:id>/ties/", ties.page, name="ties"),
]
