from campaigns import members
from campaigns.access import campaign_for, role_in
from characters import access
from characters.cast import retirement
from characters.create import npcs
from characters.factions import services
from characters.factions.access import member_ids
from characters.sheet import alternate_identities, profile
from tests.characters.factions.sending import post, reads
from tests.characters.sheet.linked import MODULES, morgana
from tests.characters.sheet.making import url, words
from tests.safety.routes import everything_in
from tests.support.factories import MembershipFactory, UserFactory
from tests.support.table import Table, fresh


def test_a_gm_appoints_staff(table, client_of):
    member = table.campaign.memberships.get(user=table.fellow)
    post(client_of(table.gm), "campaigns:set_role", table.campaign, member=member.pk, role="staff")
    assert role_in(table.fellow, table.campaign) == "staff"


def test_a_staff_link_makes_staff_until_one_of_them_is_made_a_player(table, client_of):
    post(client_of(table.gm), "campaigns:invite", table.campaign, role="staff")
    link, newcomer = table.campaign.invitations.get().get_absolute_url(), UserFactory()
    client_of(newcomer).post(link)
    assert role_in(newcomer, table.campaign) == "staff"
    assert link not in client_of(newcomer).get(url("campaigns:members", table.campaign)).text
    members.set_role(table.campaign, table.gm, newcomer, "player")
    members.leave(table.campaign, newcomer)
    assert client_of(newcomer).post(link).status_code == 410


def test_the_desk_lists_players_characters_in_play_and_nobody_else(table, joan, client_of):
    hidden = [npcs.create(table.campaign, "Villain"), table.draft(name="Pensioner"), table.draft(name="Forgotten")]
    retirement.retire(hidden[1], table.owner)
    retirement.archive(hidden[2], table.owner)
    staff = client_of(table.staff)
    page = words(staff.get(url("desk", table.campaign)))
    assert f"Joan Approved {table.owner}" in page
    for character in hidden:
        assert character.name not in page
        assert reads(staff, character) == {404}


def test_staff_read_and_print_a_private_characters_public_sheet(table, joan, cabal, client_of):
    profile.describe(joan, joan.profile_version, "Joan", "Tall", "A spy for Zanzibar")
    staff = client_of(table.staff)
    assert isinstance(access.view_for(table.staff, joan.id), access.PublicView)
    assert reads(staff, joan) == {200}
    for name in ("character", "sheet_pdf"):
        seen = everything_in(staff.get(url(name, joan)))
        assert "Microbiology" in seen
        assert not [
            word for word in ("Zanzibar", "Dark Secret", "Obsidian", "sheet-pools", "sheet-cost") if word in seen
        ]


def test_staff_do_not_learn_whose_a_face_is(db, client_of):
    table = Table.set(modules=MODULES)
    witch, staff = morgana(table), client_of(MembershipFactory(campaign=table.campaign, role="staff").user)
    alternate_identities.share(witch, "count", "private")
    face = witch.faces.get()
    assert reads(staff, face) == {404}
    alternate_identities.share(witch, "count", "sheet")
    assert "Morgana" not in staff.get(url("character", face)).text
    assert "Orlok" not in staff.get(url("character", witch)).text + staff.get(url("desk", table.campaign)).text


def test_staff_award_xp_without_being_shown_totals(table, client_of):
    joan, staff = table.approved(xp=7000), client_of(table.staff)
    done = post(staff, "award", table.campaign, points=123, character=joan.id)
    pages = words(staff.get(done.url)) + words(staff.get(url("award", table.campaign)))
    assert "Awarded 123 XP to Joan." in pages
    assert "7123" not in pages.replace(",", "")
    assert fresh(joan).summary["left"]["stat"] == joan.summary["left"]["stat"] + 123


def test_staff_play_their_own_characters_but_cannot_award_them(table, joan, client_of):
    own, staff = table.approved(name="Clerk", owner=table.staff), client_of(table.staff)
    assert staff.get(url("ledger", own)).status_code == 200
    assert post(staff, "award", table.campaign, points=5, character=[own.id, joan.id]).status_code == 422
    assert (fresh(own).position, fresh(joan).position) == (1, 1)


def test_staff_in_a_secret_faction_do_not_learn_its_private_members(table, joan, cabal, client_of):
    services.enrol(cabal, [(own := table.draft(name="Clerk", owner=table.staff)).id])
    page = words(client_of(table.staff).get(url("faction", cabal)))
    assert ("Clerk" in page, "Joan" in page) == (True, False)
    assert member_ids(table.staff, campaign_for(table.staff, table.campaign.id)) == {cabal.id: {own.id}}
