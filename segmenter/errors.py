"""The one exception that bad input raises, and the check of a caller's text."""


class SegmenterError(ValueError):
    """Bad input. The message is one line that names the cause and, where there is one, the cure."""


def checked_text(text: str) -> str:
    """The text as a plain `str`. A subclass may say what it likes of its length and its slices."""
    if not isinstance(text, str):
        raise TypeError(f"the text must be a str, not {type(text).__name__}")
    return str.__str__(text)
