"""The code leads to the laptop. The adapters and the route are faked, so nothing is contacted."""

import asyncio
import socket
import ssl
from types import SimpleNamespace
from unittest.mock import MagicMock, Mock, call

import psutil
import pytest
from cryptography import x509

from setref.web.http import addresses, moving, network
from setref.web.http.hub import Hub

WIFI, FAR = "192.168.1.20", "2001:db8::20"


@pytest.fixture
def laptop(monkeypatch):
    """Each adapter is its name, its addresses, and any of the words down, bare and pointopoint."""

    def entries(words):
        found = [] if "bare" in words else [(psutil.AF_LINK, "02:00:00:00:00:01")]
        found += [(socket.AF_INET, it) for it in words if "." in it]
        found += [(socket.AF_INET6, it) for it in words if ":" in it]
        return [SimpleNamespace(family=family, address=it) for family, it in found]

    def has(routed, *adapters):
        named = {name: words for name, *words in map(str.split, ["lo 127.0.0.1 ::1", *adapters])}
        states = {k: SimpleNamespace(isup="down" not in v, flags=v) for k, v in named.items()}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: {k: entries(named[k]) for k in named})
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
        monkeypatch.setattr(addresses, "_routed", lambda: routed)

    return has


@pytest.mark.parametrize(
    ("routed", "adapters", "first"),
    [
        ("10.2.0.2", ["proton0 10.2.0.2 pointopoint", f"enp3s0 {WIFI}"], WIFI),
        ("10.5.0.2", ["nordlynx 10.5.0.2 bare", f"eth0 {WIFI}", "docker0 172.17.0.1"], WIFI),
        ("10.8.0.2", ["utun4 10.8.0.2 bare", "bridge100 192.168.0.1", f"en5 {WIFI}"], WIFI),
        (WIFI, ["bridge100 10.211.55.2", f"en5 {WIFI} {FAR}"], WIFI),
        (WIFI, ["Wi-Fi 10.0.0.7 down", f"Ethernet {WIFI}"], WIFI),
        ("10.0.0.7", ["eth0 10.0.0.7", f"wlan0 {WIFI}"], WIFI),
        (None, ["eth0 169.254.3.4", f"eth1 {WIFI}"], WIFI),
        ("192.0.0.2", [f"en0 192.0.0.2 fe80::2%en0 {FAR}", "bridge100 192.168.64.1"], FAR),
    ],
)
def test_the_first_address_is_one_that_phones_can_reach(laptop, routed, adapters, first):
    laptop(routed, *adapters)
    found = addresses.own_addresses(with_6=True)
    assert found[0] == first
    assert not {"192.0.0.2", "127.0.0.1"} & {*found}
    assert FAR not in addresses.own_addresses(with_6=False)


def test_asking_for_the_route_sends_nothing(monkeypatch):
    monkeypatch.setattr(socket, "socket", made := MagicMock())
    probe = made.return_value.__enter__.return_value
    probe.getsockname.return_value = (WIFI, 1)
    assert addresses._routed() == WIFI
    assert made.call_args == call(socket.AF_INET, socket.SOCK_DGRAM)
    assert [it[0] for it in probe.method_calls] == ["connect", "getsockname"]


@pytest.mark.parametrize("host", [None, "::"])
def test_all_addresses_are_those_of_both_versions(monkeypatch, host):
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    monkeypatch.setattr(socket, "create_server", made := MagicMock())
    listener = network.listen(host, 8381, secure=False)
    assert made.call_args.kwargs["dualstack_ipv6"]
    assert listener.admits(network.plainly("::ffff:10.0.0.7"), WIFI)
    assert listener.admits("2001:db8::7", FAR)
    assert listener.admits("2001:db8:1::7", FAR) == bool(host)


def test_the_links_and_the_certificate_follow_the_laptop(server, laptop, monkeypatch):
    site, shown, tls = server.site, [], Mock(ssl.SSLContext)
    site.address = site.address._replace(hosts=[WIFI])
    site.note_cards_printed()
    site.show_links = lambda: shown.append((site.url("table").split("/")[2], site.cards_are_stale))
    networks = [[], ["wlan0 172.20.10.2"], ["wlan0 172.20.10.2"], [f"wlan0 {WIFI}"]]

    async def move_on(_seconds):
        laptop(None, "docker0 172.17.0.1", *networks.pop(0))

    monkeypatch.setattr(asyncio, "sleep", move_on)
    listener = network.Listener(None, Mock(family=socket.AF_INET), None)
    with pytest.raises(IndexError):
        asyncio.run(moving.follow_address(Hub(site), listener, tls))
    assert shown == [("172.20.10.2:8381", True), (f"{WIFI}:8381", False)]
    assert [it.code for it in server.told[-2:]] == ["address-changed"] * 2
    assert tls.load_cert_chain.call_count == 2
    made = x509.load_pem_x509_certificate(tls.load_cert_chain.call_args.args[0].read_bytes())
    assert WIFI in str(made.extensions)
