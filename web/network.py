"""This machine's own addresses, read from its adapters. Nothing is sent."""

import socket
from ipaddress import ip_address

import psutil

LOOPBACK_OF_WILDCARD = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# How the adapters of containers, virtual machines and VPNs are named on Linux, macOS and Windows.
VIRTUAL = (
    *("br-", "cni", "docker", "lxc", "lxd", "podman", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware"),
    *("bridge", "nordlynx", "openvpn", "ppp", "tailscale", "tap", "tun", "utun", "wg", "zerotier", "zt"),
)


def addresses(ipv6: bool = False) -> list[str]:
    """Those that another device could reach, the likeliest for a phone on the same wifi first."""
    found, states = [], psutil.net_if_stats()
    families = (socket.AF_INET, socket.AF_INET6) if ipv6 else (socket.AF_INET,)
    for adapter, held in psutil.net_if_addrs().items():
        if adapter in states and not states[adapter].isup:
            continue
        for each in held:
            if each.family in families and not is_local(each.address) and not ip_address(each.address).is_link_local:
                # VirtualBox gives its adapter a plain name on Windows, but always this address.
                virtual = adapter.lower().startswith(VIRTUAL) or bool(each.ptp) or each.address == "192.168.56.1"
                found.append((virtual, ":" in each.address, not each.address.startswith("192.168."), each.address))
    return [address for *_, address in sorted(found)]


def is_local(host: str) -> bool:
    """Whether that name or address leads each device to itself."""
    try:
        address = ip_address(host.strip("[]").removeprefix("::ffff:"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def is_this_machine(address: str) -> bool:
    return is_local(address) or address.removeprefix("::ffff:") in addresses(ipv6=True)


def in_url(host: str) -> str:
    return f"[{host.strip('[]')}]" if ":" in host else host


def url_of(host: str, port: int) -> str:
    return f"http://{in_url(host)}:{port}".removesuffix(":80")
