"""The secrets in the pages' links. They outlive a restart, in a file that only its owner reads."""

import hmac
from base64 import urlsafe_b64encode
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from setref.errors import StorageError
from setref.store.atomic import write_atomically
from setref.store.folder import Store

_KEY_BYTES, _SECRET_BYTES = 32, 15


class Secrets(NamedTuple):
    """The key that every secret is made from. No secret tells anything of it, or of another."""

    key: bytes

    def of(self, *name: str) -> str:
        """Return the secret for a page's name, such as "board", or a tournament's id and "host"."""
        key = self.key
        for part in name:
            key = hmac.digest(key, part.encode(), "sha256")
        return urlsafe_b64encode(key[:_SECRET_BYTES]).decode()


def key_path(store: Store) -> Path:
    return store.home / "links"


def stored_secrets(store: Store) -> Secrets | None:
    try:
        key = key_path(store).read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise StorageError.of("cannot-read", key_path(store), error) from error
    return Secrets(key) if len(key) == 2 * _KEY_BYTES else None


def secrets_of(store: Store, renew: bool) -> Secrets:
    """Return the data folder's secrets. Make new ones if it has none, or if `renew` is set."""
    with store.lock():
        if renew or not (secrets := stored_secrets(store)):
            secrets = Secrets(token_hex(_KEY_BYTES).encode())
            write_atomically(key_path(store), [secrets.key], private=True)
    return secrets
