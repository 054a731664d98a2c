"""Python's own functions."""

__name__ = "__main__"


def print(*values, sep: str = " ", end: str = "\n"):
    """Writes a line to the serial port."""
    ...


def range(start: int, stop: int = None, step: int = 1):
    """The whole numbers from start up to, but not including, stop. range(3) is 0, 1, 2."""
    ...


def enumerate(items, start: int = 0):
    """Each item with its place: for place, item in enumerate(items)."""
    ...


def len(items) -> int:
    """How many items a list or tuple has, or how many letters a text has."""
    ...


def str(value="") -> str:
    """A value as text."""
    if _is(value, "text"):
        return value
    out = _get("New", 0, 0)
    _write(out, value)
    return _as(out, "text")


def int(value=0) -> int:
    """A number without its fraction, or the number that a text spells."""
    if _is(value, "maybe"):
        return int(_present(value))
    if _is(value, "text"):
        return _spelt(value)
    if _is(value, "fraction"):
        return _word(value) + (_word(value) < 0 and _part(value) > 0)
    return +value


def float(value: float = 0) -> float:
    """A number as a fraction."""
    return value


def bool(value: bool = False) -> bool:
    """False for 0, None and whatever is empty, and True for all else."""
    return value


def round(number, places: int = None):
    """The nearest whole number, or the nearest with so many places. A half goes to the even side."""
    if _is(number, "maybe"):
        return round(_present(number), places)
    if not _is(places, "none"):
        if places < 0:
            _stop("BadNumber")
        if _is(number, "fraction"):
            return _rounded(number, places)
    if _is(number, "fraction"):
        return _word(_rounded(number, 0))
    return +number


def abs(number):
    """A number without its minus sign."""
    return -number if number < 0 else +number


def min(first, *others):
    """The smallest of several values, or of a list."""
    if len(others) == 0:
        return _extreme(first, 1)
    least = others[0] if others[0] < first else first
    return least if len(others) == 1 else _least_of(least, _rest(others))


def max(first, *others):
    """The largest of several values, or of a list."""
    if len(others) == 0:
        return _extreme(first, -1)
    most = others[0] if others[0] > first else first
    return most if len(others) == 1 else _most_of(most, _rest(others))


def sum(items: Iterable, start=0):
    """All the numbers of a list, added up."""
    if _is(start, "text"):
        _refuse("`sum` adds numbers. To join texts, use `\"\".join(...)`.")
    total = start
    for item in items:
        total = total + item
    return total


def any(items: Iterable) -> bool:
    """Whether at least one item is true."""
    for item in items:
        if item:
            return True
    return False


def all(items: Iterable) -> bool:
    """Whether every item is true."""
    for item in items:
        if not item:
            return False
    return True


def list(items: Iterable = ()):
    """A new list of the same items."""
    return _joined(items, [])


def sorted(items: Iterable, reverse: bool = False):
    """A new list of the same items, from the smallest to the largest."""
    copy = list(items)
    copy.sort(reverse)
    return copy


def ord(letter: str) -> int:
    """The code of a letter: 65 for "A"."""
    if len(letter) != 1:
        _stop("NotANumber")
    return _word(letter[0])


def chr(code: int) -> str:
    """The letter with a code from 32 to 126."""
    if code < 32 or code > 126:
        _stop("BadNumber")
    return _as(code, "text")


def _least_of(least, others):
    if len(others) == 0:
        return least
    return _least_of(min(least, others[0]), _rest(others))


def _most_of(most, others):
    if len(others) == 0:
        return most
    return _most_of(max(most, others[0]), _rest(others))


def _extreme(items: Iterable, worse):
    if not items:
        _stop("Empty")
    best = items[0]
    for item in items:
        if _order(best, item) == worse:
            best = item
    return best


def _rounded(number, places):
    unit = 10000
    for _ in range(places):
        if unit > 1:
            unit //= 10
    rest = _part(number) % unit
    is_odd = (_word(number) if unit == 10000 else _part(number) // unit) & 1
    if 2 * rest + is_odd > unit:
        rest -= unit
    return number - rest * 0.0001


def _spelt(digits):
    number = 0
    sign = 1
    # What came last: 0 only spaces, 1 a sign or `_`, 2 a digit, 3 a space after the number.
    last = 0
    for letter in digits:
        code = _word(letter)
        if 48 <= code <= 57 and last < 3:
            number = 10 * number + sign * (code - 48)
            last = 2
        elif (code == 32 or 9 <= code <= 13) and last != 1:
            last = 3 if last else 0
        elif (code == 43 or code == 45) and last == 0:
            sign = -1 if code == 45 else 1
            last = 1
        elif code == 95 and last == 2:
            last = 1
        else:
            _stop("NotANumber")
    if last < 2:
        _stop("NotANumber")
    return number


def _numbers(start, stop, step):
    return [number for number in range(start, stop, step)]


def _places(items: Iterable, start):
    return [(place, item) for place, item in enumerate(items, start)]
