"""Where the server listens, and by which address a phone is likeliest to reach it."""

import errno
import re
import socket
from contextlib import ExitStack
from ipaddress import ip_address
from typing import NamedTuple

import ifaddr

from setref.errors import ImpossibleError
from setref.web.site import Address

_EVERYWHERE = "0.0.0.0"
_VIRTUAL = r"(?i)docker|br-|veth|virbr|vmnet|vmware|vbox|virtual|wsl|tun|tap|wg|vpn|tailscale|zt"
_WIRELESS = r"(?i)^wl|^en0$|wi-?fi|wireless|wlan"
_BACKLOG, _TRIES = 512, 20


class Listener(NamedTuple):
    """The open sockets. The secure one, for the camera's page, is on the next port."""

    hosts: list[str]
    plain: socket.socket
    secure: socket.socket | None

    @property
    def address(self) -> Address:
        return Address(self.hosts, self.plain.getsockname()[1], bool(self.secure))

    def close(self) -> None:
        for each in filter(None, (self.plain, self.secure)):
            each.close()


def listen(host: str | None, port: int, secure: bool) -> Listener:
    """Open the sockets. Port 0 stands for any free port whose next one is free too."""
    host = host or _EVERYWHERE
    hosts = own_addresses() if host in (_EVERYWHERE, "::") else [host]
    for _attempt in range(_TRIES - 1 if port == 0 else 0):
        try:
            return Listener(hosts, *_sockets(host, port, secure))
        except ImpossibleError:
            continue
    return Listener(hosts, *_sockets(host, port, secure))


def own_addresses() -> list[str]:
    """Return this computer's addresses: the Wi-Fi's first, and those of VPNs and the like last."""
    ranked = [
        (
            ip_address(it.ip).is_loopback,
            ip_address(it.ip).is_link_local,
            bool(re.search(_VIRTUAL, adapter.nice_name)),
            not ip_address(it.ip).is_private,
            not re.search(_WIRELESS, adapter.nice_name),
            it.ip,
        )
        for adapter in ifaddr.get_adapters()
        for it in adapter.ips
        if isinstance(it.ip, str)
    ]
    return [row[-1] for row in sorted(ranked) if not row[0]] or ["127.0.0.1"]


def is_loopback(host: str) -> bool:
    return host in ("localhost", "::1") or host.startswith("127.")


def _sockets(host: str, port: int, secure: bool) -> tuple[socket.socket, socket.socket | None]:
    with ExitStack() as on_failure:
        plain = on_failure.enter_context(_bound(host, port))
        other = _bound(host, plain.getsockname()[1] + 1) if secure else None
        on_failure.pop_all()
    return plain, other


def _bound(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        made = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, OverflowError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise ImpossibleError("port-in-use", port=port) from None
        raise ImpossibleError("cannot-listen", host=host, port=port) from None
    made.setblocking(False)
    return made
