from django.urls import path

from printing import campaign_views, identities, views

urlpatterns = [
    path("characters/<slug:id>/sheet.pdf", views.sheet_pdf, name="sheet_pdf"),
    path("s/<slug:token>/sheet.pdf", views.shared_pdf, name="shared_pdf"),
    path("characters/<slug:id>/faces/<slug:part>/badge.pdf", identities.badge, name="face_badge"),
    path("claim/<slug:token>/sheet.pdf", views.claim_pdf, name="claim_pdf"),
    path("characters/<slug:id>/print/", views.choices, name="print_choices"),
    path("characters/<slug:id>/workshop/<slug:design>/card.pdf", campaign_views.card, name="design_card"),
    path("campaigns/<slug:id>/print/blank.pdf", campaign_views.blank_sheet, name="blank_pdf"),
    path("campaigns/<slug:id>/print/cheat-sheet.pdf", campaign_views.cheat_sheet, name="cheat_sheet_pdf"),
    path("campaigns/<slug:id>/print/initiative.pdf", campaign_views.initiative, name="initiative_pdf"),
    path("campaigns/<slug:id>/print/items.pdf", campaign_views.items, name="items_pdf"),
    path("campaigns/<slug:id>/print/badges.pdf", campaign_views.badges, name="badges_pdf"),
    path("campaigns/<slug:id>/print/badges/", campaign_views.codes, name="badge_codes"),
    path("campaigns/<slug:id>/print/envelope/", campaign_views.envelope, name="envelope"),
    path("campaigns/<slug:id>/print/envelope/<slug:envelope>/", campaign_views.stored_envelope, name="stored_envelope"),
]
