from socket import AF_INET
from types import SimpleNamespace

import pytest

from birdtable.explorer.classroom import network


@pytest.mark.parametrize(
    ("adapters", "default", "first"),
    [
        ({"docker0": "172.17.0.1", "wlan0": "192.168.1.5", "down": "10.0.0.2"}, None, "192.168.1.5"),
        ({"bridge100": "192.168.2.1", "en0": "192.168.7.5"}, None, "192.168.7.5"),
        ({"Ethernet 2": "192.168.56.1", "Wi-Fi": "192.168.8.5"}, None, "192.168.8.5"),
        ({"Ethernet 3": "10.0.0.1", "Wi-Fi": "192.168.8.5"}, "192.168.8.5", "192.168.8.5"),
        ({"vEthernet (External)": "192.168.8.5", "Ethernet 3": "10.0.0.1"}, "192.168.8.5", "192.168.8.5"),
        ({"utun3": "10.8.0.2", "en0": "192.168.7.5"}, "10.8.0.2", "192.168.7.5"),
        ({}, None, "127.0.0.1"),
    ],
)
def test_the_schools_network_comes_first(monkeypatch, adapters, default, first):
    links = {
        name: [SimpleNamespace(family=AF_INET, address=ip)] for name, ip in ({"lo": "127.0.0.1"} | adapters).items()
    }
    monkeypatch.setattr(network.psutil, "net_if_addrs", lambda: links)
    monkeypatch.setattr(network.psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "down") for n in links})
    monkeypatch.setattr(network, "default_route", lambda family: default)
    found = network.addresses("0.0.0.0", 80)
    assert (found[0], len(found)) == (f"{first}:80", max(1, len(adapters.keys() - {"down"})))
