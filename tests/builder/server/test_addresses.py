"""The address in links, on a computer whose adapters are made up."""

import socket
from contextvars import copy_context
from types import SimpleNamespace

import psutil
import pytest
import segno
from django.core.exceptions import ImproperlyConfigured

from builder import environment
from builder.cli.commands import serve
from builder.server.welcome import welcome
from campaigns.models import Invitation
from characters import access
from characters.sheet import sharing
from printing.access import printable
from web import network
from web.addresses import whole_address
from web.current_request import current_request

WIFI = "http://192.168.1.20:8123"


@pytest.fixture(autouse=True)
def adapters(monkeypatch, settings):
    """A laptop under `serve --host 0.0.0.0 --port 8123`."""
    settings.LISTENING, settings.ALLOWED_HOSTS = ("0.0.0.0", 8123), ["*"]
    held = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "192.168.0.9", "eth1": "169.254.3.4"}
    held |= {"wlan0": "192.168.1.20"}

    def addresses():
        return {name: [SimpleNamespace(family=socket.AF_INET, address=each, ptp=None)] for name, each in held.items()}

    monkeypatch.setattr(psutil, "net_if_addrs", addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"eth0": SimpleNamespace(isup=False)})
    return held


def test_wifi_comes_before_a_vpn_or_a_bridge_and_dead_adapters_are_left_out(adapters):
    adapters |= {"wlan0": "10.1.2.3", "utun3": "192.168.200.2"}
    assert network.addresses() == ["10.1.2.3", "192.168.200.2", "172.17.0.1"]


@pytest.mark.parametrize(
    ("changes", "host", "client", "expected"),
    [
        ({}, None, None, WIFI),
        ({}, "localhost:8123", "127.0.0.1", WIFI),
        ({}, "0.0.0.0:8123", "127.0.0.1", WIFI),
        ({}, "my-laptop:8123", "192.168.1.20", WIFI),
        ({}, "172.17.0.1:8123", "172.17.0.1", "http://172.17.0.1:8123"),
        ({}, "club.example:9000", "192.0.2.7", "http://club.example:9000"),
        ({"EMAIL_HOST": "localhost"}, "stranger.example", "192.0.2.7", WIFI),
        ({"SITE_NAMES": ["club.example"]}, None, None, "http://club.example:8123"),
        ({"SITE_NAMES": ["club.example"], "SECURE_SSL_REDIRECT": True}, None, None, "https://club.example"),
        ({"SITE_URL": "https://club.example/larp"}, "localhost", "127.0.0.1", "https://club.example/larp"),
        ({"IN_CONTAINER": True}, "localhost:9000", "172.17.0.1", "http://localhost:9000"),
        ({"LISTENING": ("127.0.0.1", 8123)}, None, None, "http://127.0.0.1:8123"),
        ({"LISTENING": ("2001:db8::1", 80)}, None, None, "http://[2001:db8::1]"),
    ],
)
def test_a_link_leads_where_others_can_go(settings, rf, changes, host, client, expected):
    for name, value in changes.items():
        setattr(settings, name, value)
    context = copy_context()
    context.run(current_request.set, rf.get("/", HTTP_HOST=host, REMOTE_ADDR=client) if host else None)
    assert context.run(whole_address, "/join/x/") == f"{expected}/join/x/"


def test_a_gm_on_localhost_hands_out_the_network_address(table, client_of):
    character, gm, owner = table.approved(), client_of(table.gm), client_of(table.owner)
    sharing.open_link(character)
    Invitation.objects.get_or_create(campaign=table.campaign)
    members = gm.get(f"{table.campaign.get_absolute_url()}members/", HTTP_HOST="localhost:8123").text
    assert (f"{WIFI}/join/" in members, "only on this computer" in members) == (True, False)
    assert f"{WIFI}/s/" in owner.get(f"{character.get_absolute_url()}sharing/", HTTP_HOST="localhost:8123").text
    assert printable(access.view_for(table.gm, character.id)).check_url.startswith(f"{WIFI}/check/")


def test_serve_prints_the_address_and_its_qr_code():
    first, _, others, *drawing = welcome("0.0.0.0", 8123).splitlines()
    assert first.startswith(f"Pointwright is at {WIFI}/ ")
    assert "http://172.17.0.1:8123/" in others
    # Each letter is two modules, and ink is light.
    dark = [[letter not in ink for letter in line[2:-2]] for line in drawing for ink in ("█▀", "█▄")]
    code = [[bool(module) for module in row] for row in segno.make_qr(f"{WIFI}/").matrix]
    assert dark[2 : 2 + len(code)] == code


def test_the_address_follows_the_laptop_and_says_when_there_is_none(adapters, settings):
    adapters["wlan0"] = "10.0.0.5"
    assert whole_address("/") == "http://10.0.0.5:8123/"
    settings.IN_CONTAINER = True
    assert ("POINTWRIGHT_URL" in (said := welcome("0.0.0.0", 8123)), "10.0.0.5" in said) == (True, False)
    settings.IN_CONTAINER = False
    adapters.clear()
    assert "http://127.0.0.1:8123/ (Ctrl-C stops it)\nThis computer is on no network." in welcome("0.0.0.0", 8123)


def test_a_command_knows_where_the_server_listens_while_it_does(settings):
    with serve._told_to_commands("0.0.0.0 8123"):
        assert environment.listening(settings.DATA_DIR) == ("0.0.0.0", 8123)
    assert environment.listening(settings.DATA_DIR) is None


def test_a_container_that_sends_mail_must_be_told_its_address(monkeypatch):
    for name, value in {"CONTAINER": "1", "MAIL_HOST": "localhost", "HOSTS": ""}.items():
        monkeypatch.setenv(f"POINTWRIGHT_{name}", value)
    with pytest.raises(ImproperlyConfigured, match="POINTWRIGHT_URL"):
        serve._allow_hosts("0.0.0.0", "0.0.0.0")
