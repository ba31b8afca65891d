from django.urls import path

from characters.create.views import copy, new, npcs, ready_made

urlpatterns = [
    path("catalogue/<slug:game>/ready-made/", ready_made.listing, name="ready_made_list"),
    path("catalogue/<slug:game>/ready-made/<slug:template>/", ready_made.template, name="ready_made"),
    path("campaigns/<slug:id>/npcs/new/", npcs.new_npc, name="new_npc"),
    path("characters/<slug:id>/overrides/", npcs.overrides, name="overrides"),
    path("characters/new/", new.new_character, name="new_character"),
    path("characters/<slug:id>/copy/", copy.copy, name="copy"),
]
