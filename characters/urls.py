from django.urls import include, path

urlpatterns = [
    # First, so that /characters/new/ is not taken for a character's id.
    path("", include("characters.create.urls")),
    path("", include("characters.builder.urls")),
    path("", include("characters.gear.urls")),
    path("", include("characters.kits.urls")),
    path("", include("characters.sheet.urls")),
    path("", include("characters.look.urls")),
    path("", include("characters.questions.urls")),
    path("", include("characters.overview.urls")),
    path("", include("characters.roster.urls")),
    path("", include("characters.review.urls")),
    path("", include("characters.ledger.urls")),
    path("", include("characters.corrections.urls")),
    path("", include("characters.rule_changes.urls")),
    path("", include("characters.cast.urls")),
    path("", include("characters.factions.urls")),
    path("", include("characters.notes.urls")),
    path("", include("characters.conversation.urls")),
]
