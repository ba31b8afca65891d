from tests.support.factories import PASSWORD


def test_the_name_changes_without_a_password_and_stays_text(user, client_of):
    page = client_of(user).post("/account/", {"display_name": "<b>Ἀθηνᾶ</b>"}, follow=True).text
    user.refresh_from_db()
    assert str(user) == "<b>Ἀθηνᾶ</b>"
    assert "&lt;b&gt;Ἀθηνᾶ" in page


def test_the_address_changes_only_with_the_password(user, client_of):
    client = client_of(user)
    for password in ["", "wrong"]:
        page = client.post("/account/", {"email": "new@example.org", "password": password}).text
        assert "Enter your current password" in page
        assert 'value="new@example.org"' in page
    user.refresh_from_db()
    assert user.email == ""
    client.post("/account/", {"email": "new@example.org", "password": PASSWORD})
    user.refresh_from_db()
    assert user.email == "new@example.org"


def test_a_new_password_signs_other_devices_out(user, client_of):
    here, elsewhere = client_of(user), client_of(user)
    fields = {"oldpassword": PASSWORD, "password1": "nine tin whistles", "password2": "nine tin whistles"}
    assert here.post("/accounts/password/change/", fields).url == "/account/"
    assert here.get("/account/").status_code == 200
    assert elsewhere.get("/account/").status_code == 302
