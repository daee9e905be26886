"""Where a phone can find this computer, and whether a request came by way of another."""

import socket
from collections.abc import Container
from contextlib import suppress
from ipaddress import ip_address

import psutil

_LEAST_LAN_MTU = 1450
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
    """First those that look most like a network with phones on it; among those, the default route's."""
    adapters, default = psutil.net_if_stats(), default_route(family)
    ranked = []
    for name, links in psutil.net_if_addrs().items():
        if name not in adapters or not adapters[name].isup:
            continue
        has_hardware = any(link.family == psutil.AF_LINK and link.address.strip("0:-") for link in links)
        for link in links:
            if link.family != family or (ip := ip_address(link.address)).is_loopback:
                continue
            spare_bits = ip.max_prefixlen - int(ip_address(link.netmask or 0)).bit_count()
            doubts = [
                not has_hardware,  # a tunnel has no MAC address,
                bool(link.ptp) or spare_bits <= 2,  # joins just two ends,
                0 < adapters[name].mtu < _LEAST_LAN_MTU,  # and leaves room in each packet for its wrapping
                int(ip) % 2**spare_bits == 1 and str(ip) != default,  # we are its router, as for virtual machines
                ip.is_link_local,  # nobody gave us an address
            ]
            ranked.append((sum(doubts), str(ip) != default, not ip.is_private, str(ip)))
    return [ip for *_, ip in sorted(ranked)]
