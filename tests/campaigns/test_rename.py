from tests.campaigns.pages import url


def test_a_new_name_stays_text(client_of, campaign, gm):
    page = client_of(gm).post(url("rename", campaign), {"name": "<b>Bold</b>", "seen": 1}, follow=True).text
    assert "&lt;b&gt;Bold" in page
    assert "<b>Bold" not in page


def test_a_double_click_is_no_conflict(client_of, campaign, gm):
    for _ in range(2):
        assert client_of(gm).post(url("rename", campaign), {"name": "Winter", "seen": 1}).status_code == 302


def test_one_gm_never_silently_overwrites_another(client_of, campaign, gm, co_gm):
    client_of(gm).post(url("rename", campaign), {"name": "Winter", "seen": 1})
    page = client_of(co_gm).post(url("rename", campaign), {"name": "Spring", "description": "Long prose", "seen": 1})
    campaign.refresh_from_db()
    assert (page.status_code, campaign.name) == (409, "Winter")
    assert "Long prose" in page.text


def test_a_blank_name_is_refused_and_the_description_kept(client_of, campaign, gm):
    page = client_of(gm).post(url("rename", campaign), {"name": "", "description": "Long prose", "seen": 1})
    assert page.status_code == 422
    assert "Long prose" in page.text
