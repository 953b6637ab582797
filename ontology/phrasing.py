"""Numbers, times and lists as they are written in a sentence."""

from collections.abc import Sequence

CLOCK = "clock"
DAY = 24 * 60


def number(value: float, digits: int = 2) -> str:
    """3313.0 gives "3,313". A value under 1 keeps four significant digits, so it never reads as 0."""
    if 0 < abs(value) < 1:
        return f"{value:.4g}"
    text = f"{value + 0.0:,.{digits}f}"
    return text.rstrip("0").rstrip(".") if digits else text


def clock(minutes: float) -> str:
    """Minutes after midnight as "08:30", or "02:00 (+1 day)"."""
    days, rest = divmod(round(minutes), DAY)
    return f"{rest // 60:02}:{rest % 60:02}" + (f" (+{days} day{'s' * (days > 1)})" if days else "")


def duration(minutes: float) -> str:
    hours, rest = divmod(round(minutes), 60)
    if not hours:
        return f"{number(minutes, 1)} min"
    return f"{hours} h {rest} min" if rest else f"{hours} h"


def plural(noun: str) -> str:
    if noun.endswith("person"):
        return noun.removesuffix("rson") + "ople"
    if noun.endswith(("s", "x", "ch", "sh")) and not noun.endswith(("tech", "mech", "epoch")):
        return noun + "es"
    return noun[:-1] + "ies" if noun.endswith("y") and noun[-2:-1] not in "aeiou" else noun + "s"


def counted(count: float, noun: str) -> str:
    return f"{number(count)} {noun if count == 1 else plural(noun)}"


def listed(items: Sequence[str], most: int = 6, word: str = "and") -> str:
    """Join as "a, b and c", or as "a, b and 4 more" when there are over `most`."""
    shown = [*items[:most], f"{len(items) - most:,} more"] if len(items) > most else list(items)
    return f" {word} ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))
