from django.urls import path

from play.workshops.views import design, edit, lists

app_name = "workshops"
urlpatterns = [
    path("campaigns/<slug:id>/designs/", lists.designs, name="designs"),
    path("characters/<slug:id>/workshop/", lists.workshop, name="workshop"),
    path("characters/<slug:id>/workshop/new/<slug:workshop>/", edit.new, name="new"),
    path("characters/<slug:id>/workshop/<slug:design>/", design.page, name="design"),
    path("characters/<slug:id>/workshop/<slug:design>/edit/", edit.edit, name="edit"),
    path("characters/<slug:id>/workshop/<slug:design>/move/", design.move, name="move"),
    path("characters/<slug:id>/workshop/<slug:design>/decide/", design.decide, name="decide"),
    path("characters/<slug:id>/workshop/<slug:design>/act/", design.act, name="act"),
]
