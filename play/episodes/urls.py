from django.urls import path

from play.episodes.views import calendar, cutoffs, schedule

app_name = "episodes"
urlpatterns = [
    path("campaigns/<slug:id>/episodes/", calendar.listing, name="list"),
    path("campaigns/<slug:id>/episodes/new/", schedule.new, name="new"),
    path("characters/<slug:id>/episodes/", calendar.of_character, name="character"),
    path("episodes/<slug:id>/", calendar.page, name="episode"),
    path("episodes/<slug:id>/answer/", calendar.answer, name="answer"),
    path("episodes/<slug:id>/edit/", schedule.edit, name="edit"),
    path("episodes/<slug:id>/cancel/", schedule.set_cancelled, {"cancelled": True}, name="cancel"),
    path("episodes/<slug:id>/restore/", schedule.set_cancelled, {"cancelled": False}, name="restore"),
    path("episodes/<slug:id>/cut-offs/", cutoffs.page, name="cutoffs"),
    path("episodes/<slug:id>/cut-offs/remind/", cutoffs.remind, name="remind"),
    path("episodes/<slug:id>/cut-offs/end-exception/", cutoffs.end_extension, name="end_extension"),
]
