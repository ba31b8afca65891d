from django.urls import path

from characters.ledger.views import award, page, past_sheets

urlpatterns = [
    path("campaigns/<slug:id>/award/", award.award, name="award"),
    path("characters/<slug:id>/ledger/sheet/", past_sheets.as_of, name="as_of"),
    path("characters/<slug:id>/ledger/compare/", past_sheets.compare, name="compare"),
    path("characters/<slug:id>/ledger/", page.ledger, name="ledger"),
]
