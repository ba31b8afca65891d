"""What `serve` prints once the site answers."""

import io
import socket
import sys
import time
from contextlib import suppress

import segno
from django.conf import settings

from web import network
from web.addresses import site_address, works_only_here

LOOK_SECONDS = 5


def announce(address: str, port: int) -> None:
    """Again whenever the address changes, as when a laptop joins another network."""
    _await(network.LOOPBACK_OF_WILDCARD.get(address, address), port)
    said = ""
    while True:
        if (text := welcome(address, port)) != said:
            print(said := text, flush=True)
        if address not in network.LOOPBACK_OF_WILDCARD:
            return
        time.sleep(LOOK_SECONDS)


def welcome(address: str, port: int) -> str:
    site, wildcard = f"{site_address()}/", address in network.LOOPBACK_OF_WILDCARD
    here = network.url_of(network.LOOPBACK_OF_WILDCARD.get(address, address), port)
    lines = [f"Pointwright is at {site} (Ctrl-C stops it)"]
    guessed = wildcard and not (settings.SITE_URL or settings.SITE_NAMES)
    if site != f"{here}/":
        lines.append(f"On this computer, it listens at {here}/")
    if not works_only_here():
        if guessed and (others := network.addresses(ipv6=address == "::")[1:]):
            listed = ", ".join(f"{network.url_of(other, port)}/" for other in others)
            lines.append(f"If phones cannot reach it, try {listed}, and put the one that works in POINTWRIGHT_URL.")
        lines.append(_qr_code(site))
    elif guessed and (settings.IN_CONTAINER or settings.ALLAUTH_TRUSTED_PROXY_COUNT):
        lines.append("For links and QR codes that work on other devices, set POINTWRIGHT_URL to the address they open.")
    elif guessed:
        lines.append("This computer is on no network. The address for phones will appear here once it is.")
    return "\n".join(filter(None, lines))


def _qr_code(address: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(address).terminal(drawing, compact=True, border=2)
    lines = drawing.getvalue().splitlines()
    with suppress(UnicodeEncodeError):
        "".join(lines).encode(sys.stdout.encoding)
        # White on black, whatever the terminal's own colours.
        return "\n".join(f"\033[97;40m{line}\033[0m" if sys.stdout.isatty() else line for line in lines)
    return ""


def _await(address: str, port: int) -> None:
    while True:
        with suppress(OSError), socket.create_connection((address, port), timeout=1):
            return
        time.sleep(0.1)
