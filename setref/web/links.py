"""The secrets in the pages' links. They outlive a restart, in a file that only its owner reads."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from contextlib import suppress
from typing import NamedTuple

from setref.errors import StorageError
from setref.store.atomic import write_atomically
from setref.store.folder import Store

_KEY_BYTES, _SECRET_BYTES = 32, 15


class Links(NamedTuple):
    """All come from one key, and none tells anything of the key or of another."""

    key: bytes

    def secret(self, page: str) -> str:
        return urlsafe_b64encode(self.within(page).key[:_SECRET_BYTES]).decode()

    def within(self, name: str) -> "Links":
        return Links(hmac.digest(self.key, name.encode(), "sha256"))


def links_of(store: Store, renew: bool) -> Links:
    path, key = store.home / "links", b""
    with store.lock():
        try:
            with suppress(FileNotFoundError):
                key = path.read_bytes()
        except OSError as error:
            raise StorageError.of("cannot-read", path, error) from error
        if renew or len(key) != 2 * _KEY_BYTES:
            key = secrets.token_hex(_KEY_BYTES).encode()
            write_atomically(path, [key], private=True)
    return Links(key)
