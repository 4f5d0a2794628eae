"""The errors and notices, each a code with fields. Their wording is in `setref.ui.messages`."""


class SetrefError(Exception):
    """A failure that the user can act on."""

    def __init__(self, code: str, /, **fields: object) -> None:
        super().__init__(code)
        self.code = code
        self.fields = fields

    def __str__(self) -> str:
        details = ", ".join(f"{name}={value}" for name, value in self.fields.items())
        return f"{self.code} ({details})" if details else self.code


class RefusalError(SetrefError):
    """The input was refused, and nothing was recorded."""


class UnreadableError(RefusalError):
    """The input cannot be understood: something in it is missing or malformed."""


class ImpossibleError(RefusalError):
    """The input is understood, but it cannot happen in this game now."""


class StorageError(SetrefError):
    """The data folder or a file cannot be read or written. Nothing was lost."""

    @classmethod
    def of(cls, code: str, path: object, error: OSError) -> "StorageError":
        """Return an error that carries what the operating system said about a path."""
        return cls(code, path=str(path), reason=error)


class Notice(SetrefError):  # noqa: N818 - a notice is worded like an error, but never raised
    """Something that the user should know, though the command was carried out."""
