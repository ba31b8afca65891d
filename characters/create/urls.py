from django.urls import path

from characters.create.views import npcs, ready_made

urlpatterns = [
    path("catalogue/<slug:game>/ready-made/", ready_made.listing, name="templates"),
    path("catalogue/<slug:game>/ready-made/<slug:template>/", ready_made.template, name="template"),
    path("campaigns/<slug:id>/npcs/new/", npcs.new_npc, name="new_npc"),
    path("characters/<slug:id>/overrides/", npcs.overrides, name="overrides"),
]
