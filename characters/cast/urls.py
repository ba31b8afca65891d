from django.urls import path, re_path

from characters.cast.views import assignment, claim_links, loans, retirement, starting_xp, succession

urlpatterns = [
    *(path(f"characters/<slug:id>/{name}/", retirement.change, {"action": name}, name) for name in retirement.CHANGES),
    path("characters/<slug:id>/lend/", loans.lend, name="lend"),
    path("characters/<slug:id>/take-back/", loans.take_back, name="take_back"),
    path("campaigns/<slug:id>/casting/", assignment.page, name="casting"),
    path("campaigns/<slug:id>/casting/recast/", assignment.recast, name="recast"),
    path("campaigns/<slug:id>/casting/write/", assignment.write, name="write_cast"),
    path("campaigns/<slug:id>/casting/newcomers/", starting_xp.page, name="newcomer_terms"),
    path("characters/<slug:id>/claim-link/", claim_links.open_link, name="open_claim"),
    path("characters/<slug:id>/claim-link/revoke/", claim_links.revoke_link, name="revoke_claim"),
    path("characters/<slug:id>/successor/", succession.successor, name="successor"),
    path("claim/<slug:token>/", claim_links.claim, name="claim"),
    path("claim/<slug:token>/portrait.jpg", claim_links.portrait, name="claim_portrait"),
    # The form for a code, which also takes an address that picked up spaces or line breaks when it was copied.
    re_path(r"^claim/(?:(?P<token>[^/]+)/)?$", claim_links.enter_code, name="claim_code"),
]
