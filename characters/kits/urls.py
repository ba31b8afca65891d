from django.urls import path

from characters.kits.views import campaign_kits, concept

urlpatterns = [
    path("characters/<slug:id>/concept/", concept.concept, name="concept"),
    path("characters/<slug:id>/save-kit/", campaign_kits.save, name="save_kit"),
    path("campaigns/<slug:id>/kits/", campaign_kits.listing, name="campaign_kits"),
    path("kits/<slug:id>/", campaign_kits.page, name="kit"),
    path("kits/<slug:id>/delete/", campaign_kits.remove, name="delete_kit"),
    path("kits/<slug:id>/restore/", campaign_kits.restore, name="restore_kit"),
]
