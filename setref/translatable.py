"""The function that marks text to be translated later, when it is shown."""


def N_(text: str) -> str:
    """Mark the text for the gettext catalogue, and return it unchanged."""
    return text
