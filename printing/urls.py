from django.urls import path

from printing.views import handouts, sheets

urlpatterns = [
    path("characters/<slug:id>/sheet.pdf", sheets.sheet_pdf, name="sheet_pdf"),
    path("s/<slug:token>/sheet.pdf", sheets.shared_pdf, name="shared_pdf"),
    path("characters/<slug:id>/faces/<slug:part>/badge.pdf", sheets.face_badge, name="face_badge"),
    path("claim/<slug:token>/sheet.pdf", sheets.claim_pdf, name="claim_pdf"),
    path("characters/<slug:id>/print/", sheets.choices, name="print_choices"),
    path("characters/<slug:id>/workshop/<slug:design>/card.pdf", handouts.card, name="design_card"),
    path("campaigns/<slug:id>/print/blank.pdf", handouts.blank_sheet, name="blank_pdf"),
    path("campaigns/<slug:id>/cheat-sheet/", handouts.cheat_sheet, name="cheat_sheet"),
    path("campaigns/<slug:id>/print/cheat-sheet.pdf", handouts.cheat_sheet_pdf, name="cheat_sheet_pdf"),
    path("campaigns/<slug:id>/print/initiative.pdf", handouts.initiative, name="initiative_pdf"),
    path("campaigns/<slug:id>/print/items.pdf", handouts.items, name="items_pdf"),
    path("campaigns/<slug:id>/print/badges.pdf", handouts.badges, name="badges_pdf"),
    path("campaigns/<slug:id>/print/badges/", handouts.codes, name="badge_codes"),
    path("campaigns/<slug:id>/print/envelope/", handouts.envelope, name="envelope"),
    path("campaigns/<slug:id>/print/envelope/<slug:envelope>/", handouts.stored_envelope, name="stored_envelope"),
]
