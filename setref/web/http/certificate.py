"""The self-signed certificate of the camera's page: browsers give the camera only to HTTPS."""

import ssl
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from setref.store.atomic import write_atomically

_LIFETIME = timedelta(days=800)
"""Apple's systems take at most 825 days, and want SHA-2, the address and `serverAuth`."""
_DAY = timedelta(days=1)


def tls_context(home: Path, host: str) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    certify(context, home, host)
    return context


def certify(context: ssl.SSLContext, home: Path, host: str) -> None:
    """Give the context a certificate for the host, in place of any that it has.

    The certificate is kept until the address changes, since a new one breaks open pages.
    """
    path = home / "certificate"
    name: x509.GeneralName
    try:
        name = x509.IPAddress(ip_address(host))
    except ValueError:
        name = x509.DNSName(host.encode("idna").decode())
    with suppress(OSError, ValueError, x509.ExtensionNotFound):
        kept = x509.load_pem_x509_certificate(path.read_bytes())
        names = kept.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        if name in names and kept.not_valid_after_utc > datetime.now(UTC) + _DAY:
            context.load_cert_chain(path)
            return
    write_atomically(path, _made_for(name), private=True)
    context.load_cert_chain(path)


def _made_for(name: x509.GeneralName) -> list[bytes]:
    key, start = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC) - _DAY
    own = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "setref")])
    certificate = (
        x509.CertificateBuilder(own, own, key.public_key(), x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + _LIFETIME)
        .add_extension(x509.SubjectAlternativeName([name]), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    return [
        certificate.public_bytes(pem),
        key.private_bytes(pem, form, serialization.NoEncryption()),
    ]
