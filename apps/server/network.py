"""Where a phone can find this computer."""

import socket
from ipaddress import ip_address

import psutil

_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "tun",
    "utun",
    "tap",
    "wg",
    "tail",
)


def addresses(host: str, port: int) -> list[str]:
    """`host:port` for each network that the server listens on, the likeliest first. Nothing is sent to find out."""
    if not ip_address(host).is_unspecified:
        return [f"[{host}]:{port}" if ":" in host else f"{host}:{port}"]
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.lower().startswith(_VIRTUAL) or ip.is_link_local, not ip.is_private, str(ip))
        for name, links in psutil.net_if_addrs().items()
        for ip in (ip_address(link.address) for link in links if link.family == socket.AF_INET)
        if name in up and not ip.is_loopback
    ]
    return [f"{ip}:{port}" for *_, ip in sorted(found)] or [f"127.0.0.1:{port}"]
