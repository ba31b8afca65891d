from django.urls import path

from characters.views import npcs, readymade

urlpatterns = [
    path("catalogue/<slug:game>/ready-made/", readymade.listing, name="templates"),
    path("catalogue/<slug:game>/ready-made/<slug:template>/", readymade.template, name="template"),
    path("campaigns/<slug:id>/npcs/new/", npcs.new_npc, name="new_npc"),
    path("characters/<slug:id>/overrides/", npcs.overrides, name="overrides"),
]
