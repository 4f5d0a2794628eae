"""The mark on text that is translated later, when it is shown."""


def N_(text: str) -> str:
    """Put the text in the gettext catalogue, and return it is."""
    return text
