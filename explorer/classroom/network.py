"""Where a phone can find this computer, and whether a request came by way of another."""

import socket
from collections.abc import Container
from contextlib import suppress
from ipaddress import ip_address

import psutil

_TUNNELS = ("tun", "utun", "tap", "wg", "tailscale")
_VIRTUAL = ("docker", "br-", "bridge", "veth", "vir", "vm", "vbox")
_VIRTUALBOX_NETWORK = "192.168.56."  # Windows names its adapter like any other
_ELSEWHERE = {socket.AF_INET: "192.0.2.1", socket.AF_INET6: "2001:db8::1"}  # kept for examples: no host has them
_PROXIES_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")


def came_through_proxy(headers: Container[str]) -> bool:
    """`headers` holds the names of a request's headers, in lower case."""
    return any(name in headers for name in _PROXIES_HEADERS)


def addresses(host: str, port: int, public: str = "") -> list[str]:
    """`host:port` for each network that the server listens on, the likeliest first; behind a proxy, its address."""
    if public:
        return [public]
    bound = ip_address(host)
    family, loopback = (socket.AF_INET, "127.0.0.1") if bound.version == 4 else (socket.AF_INET6, "::1")
    hosts = (_own_addresses(family) or [loopback]) if bound.is_unspecified else [host]
    return [f"[{one}]:{port}" if ":" in one else f"{one}:{port}" for one in hosts]


def join_url(address: str, code: str, lang: str) -> str:
    """Where a phone joins a class, at one of `addresses`.

    >>> join_url("10.0.0.2:8642", "K7", "cs"), join_url("https://school.example/birds", "K7", "cs")
    ('http://10.0.0.2:8642/join/K7?lang=cs', 'https://school.example/birds/join/K7?lang=cs')
    """
    return f"{address if '://' in address else f'http://{address}'}/join/{code}?lang={lang}"


def default_route(family: socket.AddressFamily) -> str | None:
    """This computer's address on the way to other networks. Connecting a UDP socket sends nothing."""
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect((_ELSEWHERE[family], 9))
        return str(probe.getsockname()[0])
    return None


def _own_addresses(family: socket.AddressFamily) -> list[str]:
    """The default route's comes first, unless that is a VPN's, where no phone in the room is."""
    up, default = {name for name, stats in psutil.net_if_stats().items() if stats.isup}, default_route(family)
    ranked = []
    for name, links in psutil.net_if_addrs().items():
        for ip in (ip_address(link.address) for link in links if link.family == family and name in up):
            is_tunnel = name.lower().startswith(_TUNNELS)
            is_virtual = name.lower().startswith(_VIRTUAL) or str(ip).startswith(_VIRTUALBOX_NETWORK)
            if not ip.is_loopback:
                ranked.append(
                    (is_tunnel, str(ip) != default, is_virtual or ip.is_link_local, not ip.is_private, str(ip))
                )
    return [ip for *_, ip in sorted(ranked)]
