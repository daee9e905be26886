"""Making someone's text safe to show in a terminal or a chart, without changing how it reads."""

import re

_CONTROLS = "\x00-\x1f\x7f-\x9f\u2028\u2029"
_DIRECTION_OVERRIDES = "\u202a-\u202e\u2066-\u2069"  # they would turn round the text that follows, too
_NOT_CHARACTERS = "\ud800-\udfff\ufffe\uffff"
_UNSAFE = re.compile(f"[{_CONTROLS}{_DIRECTION_OVERRIDES}{_NOT_CHARACTERS}]")


def without_controls(text: str, replacement: str = "") -> str:
    r"""Text with no control characters. Unlike `str.isprintable`, it keeps the joiners that Persian and emoji need.

    >>> without_controls("\x1bAda\u200cBo")
    'Ada\u200cBo'
    """
    return _UNSAFE.sub(replacement, text)
