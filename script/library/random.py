"""Chance. A replay gets the same numbers again."""


def randint(low: int, high: int) -> int:
    """A whole number from low to high. Both can come up."""
    if high < low:
        _stop("BadNumber")
    return low + _get("Random", 0, high - low + 1)


def randrange(start: int, stop: int = None) -> int:
    """One of the numbers of range(start, stop), or of range(stop)."""
    return randint(0, start - 1) if _is(stop, "none") else randint(start, stop - 1)


def uniform(low: float, high: float) -> float:
    """A fraction between low and high."""
    return low + (high - low) * random()


def choice(items: Iterable):
    """One item of a list."""
    if not items:
        _stop("Empty")
    return items[_get("Random", 0, len(items))]


def random() -> float:
    """A fraction from 0 up to, but not including, 1."""
    return _get("Random", 0, 10000) * 0.0001


def shuffle(items: list):
    """Mixes up a list."""
    for place in range(1, len(items)):
        other = _get("Random", 0, place + 1)
        items[place], items[other] = items[other], items[place]
