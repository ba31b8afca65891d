from django.urls import URLPattern, path, re_path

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
    # The form for a code, which also takes an address that picked up spaces or line breaks when it was copied.
    re_path(r"^claim/(?:(?P<token>[^/]+)/)?$", claiming.enter_code, name="claim_code"),
]
