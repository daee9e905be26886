"""Chances as people read them."""

from fractions import Fraction

from birdtable.explorer.ui.words import Words


def share(chance: float | Fraction, words: Words, digits: int = 0) -> str:
    """A percentage that never rounds what is in doubt to 0% or 100%.

    >>> share(0.996, Words()), share(1, Words())
    ('>99%', '100%')
    """
    least = 10.0 ** -(digits + 2)
    if 0 < chance < least / 2 + 1e-12:
        return "<" + words.percent(least, digits)
    return (
        ">" + words.percent(1 - least, digits) if 1 - least / 2 - 1e-12 < chance < 1 else words.percent(chance, digits)
    )


def exact(chance: Fraction, words: Words) -> str:
    """
    >>> exact(Fraction(5, 9), Words())
    '5/9 (56%)'
    """
    return str(chance) if chance.denominator == 1 else f"{chance} ({share(chance, words)})"


def estimate(chance: float, words: Words) -> str:
    """A chance that is only estimated: in whole points, marked as such, and never a certainty.

    >>> [estimate(chance, Words()) for chance in (0.618, 1.0)]
    ['≈62%', '>99%']
    """
    text = share(min(max(chance, 0.001), 0.999), words)
    return text if text[0] in "<>" else f"≈{text}"
