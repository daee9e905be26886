from socket import AF_INET
from types import SimpleNamespace

import pytest

from birdtable.explorer.classroom import network


def adapter(ip, netmask="255.255.255.0", mac="3C-22-FB-01-02-03", ptp=None, mtu=1500, isup=True):
    links = [SimpleNamespace(family=AF_INET, address=ip, netmask=netmask, ptp=ptp)]
    links += [SimpleNamespace(family=network.psutil.AF_LINK, address=mac)] if mac else []
    return links, SimpleNamespace(isup=isup, mtu=mtu)


def ranked(monkeypatch, default, *adapters):
    """Every adapter has a name that tells nothing."""
    named = dict(enumerate([adapter("127.0.0.1", "255.0.0.0"), adapter("10.0.0.2", isup=False), *adapters]))
    monkeypatch.setattr(network.psutil, "net_if_addrs", lambda: {name: links for name, (links, _) in named.items()})
    monkeypatch.setattr(network.psutil, "net_if_stats", lambda: {name: stats for name, (_, stats) in named.items()})
    monkeypatch.setattr(network, "default_route", lambda family: default)
    return [address.removesuffix(":80") for address in network.addresses("0.0.0.0", 80)]


VPNS = {
    "OpenVPN Wintun": adapter("10.8.0.6", mac=None),
    "OpenVPN TAP": adapter("10.8.0.6", "255.255.255.252"),
    "NordLynx": adapter("10.5.0.2", "255.255.0.0", mac=None, mtu=1420),
    "ppp0": adapter("10.64.64.64", "255.255.255.255", mac="00:00:00:00:00:00", ptp="10.0.0.1"),
    "AnyConnect": adapter("10.20.30.40", mtu=1390),
    "Tailscale": adapter("100.101.102.103", "255.255.255.255", mac=None, mtu=1280),
}


@pytest.mark.parametrize("vpn", VPNS)
@pytest.mark.parametrize("school", ["192.168.8.5", "10.200.0.77", "147.32.80.9"])
def test_the_school_comes_before_a_vpn_that_has_the_default_route(monkeypatch, vpn, school):
    tunnel = VPNS[vpn][0][0].address
    assert ranked(monkeypatch, tunnel, VPNS[vpn], adapter(school)) == [school, tunnel]


@pytest.mark.parametrize("other", ["172.17.0.1", "192.168.56.1", "169.254.3.4"])
def test_with_no_internet_the_school_comes_before_virtual_machines_and_a_dead_cable(monkeypatch, other):
    assert ranked(monkeypatch, None, adapter(other), adapter("192.168.88.5")) == ["192.168.88.5", other]


def test_of_two_real_networks_the_default_route_comes_first_and_with_none_there_is_loopback(monkeypatch):
    assert ranked(monkeypatch, "192.168.8.5", adapter("10.0.0.7"), adapter("192.168.8.5"))[0] == "192.168.8.5"
    assert ranked(monkeypatch, None) == ["127.0.0.1"]
