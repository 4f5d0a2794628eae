"""The secrets in the pages' links. They outlive a restart, in a file that only its owner reads."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from contextlib import suppress

from setref.errors import StorageError
from setref.store.atomic import write_atomically
from setref.store.folder import Store

_KEY_BYTES, _SECRET_BYTES = 32, 15


class Links:
    """All come from one key, and none tells anything of the key or of another."""

    def __init__(self, store: Store, renew: bool) -> None:
        path, self._key = store.home / "links", b""
        with store.lock():
            try:
                with suppress(FileNotFoundError):
                    self._key = path.read_bytes()
            except OSError as error:
                raise StorageError.of("cannot-read", path, error) from error
            if renew or len(self._key) != 2 * _KEY_BYTES:
                self._key = secrets.token_hex(_KEY_BYTES).encode()
                write_atomically(path, [self._key], private=True)

    def secret(self, page: str) -> str:
        digest = hmac.digest(self._key, page.encode(), "sha256")
        return urlsafe_b64encode(digest[:_SECRET_BYTES]).decode()
