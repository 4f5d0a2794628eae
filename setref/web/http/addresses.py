"""By which of this computer's addresses a phone is likeliest to reach it."""

import re
import socket
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import NamedTuple

import psutil

_FAR_AWAY = ("192.0.2.1", 9)
"""This address is kept for examples, so only the default route leads to it."""
_TRANSLATED = ip_network("192.0.0.0/29")
"""On a network with only IPv6, as an iPhone's hotspot may be, each device has these to itself."""
_VIRTUAL = r"(?i)docker|br-|veth|virbr|vmnet|vmware|vbox|virtual|wsl|tap|vpn|zt"
_WIRELESS = r"(?i)^wl|^en0$|wi-?fi|wireless|wlan"


class Doubts(NamedTuple):
    """What speaks against an address, with the gravest first."""

    tunnel: bool
    """A VPN may own the default route, but its adapter has no hardware address."""
    self_assigned: bool
    inner: bool
    """The network is one that the computer runs for its virtual machines."""
    virtual: bool
    wired: bool
    off_route: bool
    version_6: bool
    public: bool

    @property
    def grave(self) -> bool:
        return self.tunnel or self.self_assigned or self.inner


def own_addresses(with_6: bool, kept: str | None = None) -> list[str]:
    """Return the addresses, the likeliest first. Of equally likely ones, `kept` comes first.

    Given `kept`, the list is empty if none is likely, as when the Wi-Fi drops for a moment.
    """
    found = dict(_candidates(with_6))
    ranked = sorted(found, key=lambda it: (found[it], it != kept, it))
    return [] if kept and all(it.grave for it in found.values()) else ranked


def _candidates(with_6: bool) -> Iterator[tuple[str, Doubts]]:
    try:
        adapters, states = psutil.net_if_addrs(), psutil.net_if_stats()
    except OSError:
        return
    routed = _routed()
    for name, entries in adapters.items():
        if name not in states or not states[name].isup:
            continue
        hardware = any(it.family == psutil.AF_LINK and it.address.strip("0:-") for it in entries)
        tunnel = not hardware or "pointopoint" in states[name].flags
        wired, virtual = not re.search(_WIRELESS, name), bool(re.search(_VIRTUAL, name))
        families = (socket.AF_INET, socket.AF_INET6) if with_6 else (socket.AF_INET,)
        numbers = [ip_address(it.address) for it in entries if it.family in families]
        numbers = [it for it in numbers if not (it.is_loopback or it in _TRANSLATED)]
        has_4 = any(it.version == 4 and not it.is_link_local for it in numbers)
        for it in numbers:
            if it.version == 4 or not (has_4 or it.is_link_local):
                off_route = str(it) != routed
                inner = wired and off_route and (virtual or it.packed[-1] == 1)
                lesser = virtual, wired, off_route, it.version == 6, not it.is_private
                yield str(it), Doubts(tunnel, it.is_link_local, inner, *lesser)


def _routed() -> str | None:
    """Return the address that the system would send from. Connecting by UDP sends no packet."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)
        return str(probe.getsockname()[0])
    return None
