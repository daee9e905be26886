"""Where a phone can find this computer."""

import socket
from ipaddress import ip_address

import psutil

_VIRTUAL = ("docker", "br-", "veth", "vir", "vm", "vbox", "tun", "utun", "tap", "wg", "tailscale")


def addresses(host: str, port: int) -> list[str]:
    """`host:port` for each network that the server listens on, the likeliest first. Nothing is sent to find out."""
    bound = ip_address(host)
    family, loopback = (socket.AF_INET, "127.0.0.1") if bound.version == 4 else (socket.AF_INET6, "::1")
    hosts = (_own_addresses(family) or [loopback]) if bound.is_unspecified else [host]
    return [f"[{one}]:{port}" if ":" in one else f"{one}:{port}" for one in hosts]


def _own_addresses(family: int) -> list[str]:
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.lower().startswith(_VIRTUAL) or ip.is_link_local, not ip.is_private, str(ip))
        for name, links in psutil.net_if_addrs().items()
        for ip in (ip_address(link.address) for link in links if link.family == family)
        if name in up and not ip.is_loopback
    ]
    return [ip for *_, ip in sorted(found)]
