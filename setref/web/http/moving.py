"""Follows the computer to another network, such as a phone's hotspot."""

import asyncio
import ssl
from functools import partial

from setref.errors import SetrefError
from setref.web.http.hub import Hub
from setref.web.http.network import Listener

_LOOK_SECONDS = 3


async def follow_address(hub: Hub, listener: Listener, tls: ssl.SSLContext | None) -> None:
    """Keep the site's address and the camera's certificate current until the task is cancelled."""
    site = hub.site
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        before = site.address.hosts
        hosts = await asyncio.to_thread(listener.hosts, before[0]) or before
        if tls and hosts[0] != before[0]:
            from setref.web.http.certificate import certify

            try:
                certify(tls, site.referee.store.home, hosts[0])
            except SetrefError as error:
                site.tell(error)
        if hosts != before:
            await hub.work(partial(site.move, hosts))
