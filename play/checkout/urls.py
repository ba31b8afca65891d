from django.urls import path

from play.checkout.views import character, corrections, grid, xp_bank

app_name = "checkout"
urlpatterns = [
    path("episodes/<slug:id>/checkout/", grid.grid, name="grid"),
    path("episodes/<slug:id>/reopen/", corrections.reopen, name="reopen"),
    path("characters/<slug:id>/checkouts/<slug:episode>/", corrections.correct, name="correct"),
    path("campaigns/<slug:id>/bank/", xp_bank.page, name="bank"),
    path("characters/<slug:id>/debriefs/<slug:episode>/", character.debrief, name="debrief"),
    path("characters/<slug:id>/effects/", character.add_effect, name="add_effect"),
    path("characters/<slug:id>/effects/<slug:effect>/end/", character.end_effect, name="end_effect"),
]
