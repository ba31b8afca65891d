from django.urls import URLPattern, path

from characters.views import casting, claiming, succession

urlpatterns: list[URLPattern] = [
    path("campaigns/<slug:id>/casting/", casting.page, name="casting"),
    path("campaigns/<slug:id>/casting/recast/", casting.recast, name="recast"),
    path("campaigns/<slug:id>/casting/write/", casting.write, name="write_cast"),
    path("campaigns/<slug:id>/casting/newcomers/", casting.set_terms, name="newcomer_terms"),
    path("characters/<slug:id>/claim-link/", claiming.open_link, name="open_claim"),
    path("characters/<slug:id>/claim-link/revoke/", claiming.revoke_link, name="revoke_claim"),
    path("characters/<slug:id>/successor/", succession.successor, name="successor"),
    path("claim/<slug:token>/", claiming.claim, name="claim"),
    path("claim/<slug:token>/portrait.jpg", claiming.portrait, name="claim_portrait"),
]
