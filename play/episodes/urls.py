from django.urls import path

from play.episodes.views import attending, chasing, planning

app_name = "episodes"
urlpatterns = [
    path("campaigns/<slug:id>/episodes/", attending.listing, name="list"),
    path("campaigns/<slug:id>/episodes/new/", planning.new, name="new"),
    path("characters/<slug:id>/episodes/", attending.of_character, name="character"),
    path("episodes/<slug:id>/", attending.page, name="episode"),
    path("episodes/<slug:id>/answer/", attending.answer, name="answer"),
    path("episodes/<slug:id>/edit/", planning.edit, name="edit"),
    path("episodes/<slug:id>/cancel/", planning.cancel, name="cancel"),
    path("episodes/<slug:id>/restore/", planning.restore, name="restore"),
    path("episodes/<slug:id>/cut-offs/", chasing.page, name="cutoffs"),
    path("episodes/<slug:id>/cut-offs/remind/", chasing.remind, name="remind"),
    path("episodes/<slug:id>/cut-offs/end-exception/", chasing.end_extension, name="end_extension"),
]
