"""Where the server listens."""

import errno
import socket
from contextlib import ExitStack, suppress
from ipaddress import ip_address, ip_network
from typing import NamedTuple

from setref.errors import ImpossibleError
from setref.web.http.addresses import own_addresses
from setref.web.site import Address

_ALL_OF_4, _ALL = "0.0.0.0", "::"
_BACKLOG, _TRIES = 512, 20


class Listener(NamedTuple):
    """The open sockets. The secure one, for the camera's page, is on the next port."""

    host: str | None
    """The address that the user chose to listen on, if any."""
    plain: socket.socket
    secure: socket.socket | None

    def hosts(self, kept: str | None = None) -> list[str]:
        """Return the addresses that lead here now, as `own_addresses` gives them."""
        if self.host and self.host not in (_ALL_OF_4, _ALL):
            return [self.host]
        return own_addresses(self.plain.family == socket.AF_INET6, kept)

    def address(self) -> Address:
        hosts = self.hosts() or ["127.0.0.1"]
        return Address(hosts, self.plain.getsockname()[1], bool(self.secure))

    def admits(self, peer: str, own: str) -> bool:
        """No router hides an IPv6 address, so by default only its own network may use one."""
        if self.host or ":" not in peer:
            return True
        return ip_address(peer) in ip_network(f"{own}/64", strict=False)

    def close(self) -> None:
        for each in filter(None, (self.plain, self.secure)):
            each.close()


def listen(host: str | None, port: int, secure: bool) -> Listener:
    """Open the sockets. Port 0 stands for any free port whose next one is free too."""
    bound = host or (_ALL if socket.has_dualstack_ipv6() else _ALL_OF_4)
    for _attempt in range(_TRIES - 1 if port == 0 else 0):
        with suppress(ImpossibleError):
            return Listener(host, *_sockets(bound, port, secure))
    return Listener(host, *_sockets(bound, port, secure))


def is_loopback(host: str) -> bool:
    return host in ("localhost", "::1") or host.startswith("127.")


def plainly(host: str) -> str:
    """Return a socket's address as a link has it. One for both versions writes IPv4 as IPv6."""
    return host.partition("%")[0].removeprefix("::ffff:" if "." in host else "")


def _sockets(host: str, port: int, secure: bool) -> tuple[socket.socket, socket.socket | None]:
    with ExitStack() as on_failure:
        plain = on_failure.enter_context(_bound(host, port))
        other = _bound(host, plain.getsockname()[1] + 1) if secure else None
        on_failure.pop_all()
    return plain, other


def _bound(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        made = socket.create_server(
            (host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=host == _ALL
        )
    except (OSError, OverflowError, TypeError, ValueError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise ImpossibleError("port-in-use", port=port) from None
        raise ImpossibleError("cannot-listen", host=host, port=port) from None
    made.setblocking(False)
    return made
