"""The operators that the machine has no instruction for."""


def _equal(left, right):
    if _is(left, "maybe"):
        return right is None if left is None else _equal(_present(left), right)
    if _is(right, "maybe"):
        return _equal(right, left)
    if _is(left, "text") and _is(right, "text"):
        if _word(left) == _word(right):
            return True
        # Most texts of one letter are that letter's code, as those of a map are.
        if 0 < _word(left) < 256 and 0 < _word(right) < 256 or len(left) != len(right):
            return False
        for place in range(len(left)):
            if _word(left[place]) != _word(right[place]):
                return False
        return True
    if _is(left, "list") and _is(right, "list"):
        if len(left) != len(right):
            return False
        for place, item in enumerate(left):
            if item != right[place]:
                return False
        return True
    if _is(left, "tuple") and _is(right, "tuple"):
        if len(left) != len(right):
            return False
        if len(left) == 0:
            return True
        return left[0] == right[0] and (len(left) == 1 or _rest(left) == _rest(right))
    if _is(left, "number") and _is(right, "number"):
        return left == right
    if _is(left, "actor") and _is(right, "actor") or _is(left, "picture") and _is(right, "picture"):
        return _word(left) == _word(right)
    if _is(left, "none") or _is(right, "none"):
        return _is(left, "none") and _is(right, "none")
    _refuse("This compares {} with {}, and those are never the same.", left, right)


def _order(left, right):
    """-1, 0 or 1, as left is less, the same or greater."""
    if _is(left, "maybe"):
        return _order(_present(left), right)
    if _is(right, "maybe"):
        return _order(left, _present(right))
    if _is(left, "number") and _is(right, "number"):
        return -1 if left < right else +(left > right)
    if _is(left, "tuple") and _is(right, "tuple"):
        if len(left) == 0 or len(right) == 0:
            return _order(len(left), len(right))
        return _order(left[0], right[0]) or _order(_rest(left), _rest(right))
    if _is(left, "text") and _is(right, "text") or _is(left, "list") and _is(right, "list"):
        for place in range(min(len(left), len(right))):
            if _is(left, "text"):
                order = _order(_word(left[place]), _word(right[place]))
            else:
                order = _order(left[place], right[place])
            if order:
                return order
        return _order(len(left), len(right))
    _refuse("This compares {} with {}, and neither can be less than the other.", left, right)


def _add(left, right):
    if _is(left, "text") and _is(right, "text"):
        out = _get("New", 0, 0)
        _write_text(out, left)
        _write_text(out, right)
        return _as(out, "text")
    if _is(left, "list") and _is(right, "list"):
        return _joined(left, right)
    if _is(left, "text") and _is(right, "number") or _is(left, "number") and _is(right, "text"):
        _refuse("This adds {} to {}. Put `str(...)` around the number to make it text.", right, left)
    if _is(left, "list"):
        _refuse("This adds {} to a list. To put one item in a list, use `.append(...)`.", right)
    _refuse("This adds {} to {}, which cannot be done.", right, left)


def _repeat(items, times: int):
    if _is(items, "text"):
        out = _get("New", 0, 0)
        for _ in range(times):
            _write_text(out, items)
        return _as(out, "text")
    result = []
    _put("Resize", result, 0, len(items) * max(times, 0) * _item_size(result))
    place = 0
    while place < len(result):
        for item in items:
            result[place] = item
            place += 1
    return result


def _slice(items, start: int = None, stop: int = None, step: int = 1):
    length = len(items)
    if step == 0:
        _stop("BadNumber")
    lowest = -(step < 0)
    first = _clipped(start, length, lowest, length - 1 if step < 0 else 0)
    last = _clipped(stop, length, lowest, -1 if step < 0 else length)
    if _is(items, "text"):
        out = _get("New", 0, 0)
        for place in range(first, last, step):
            _write_text(out, items[place])
        return _as(out, "text")
    return [items[place] for place in range(first, last, step)]


def _clipped(place, length, lowest, usual):
    if _is(place, "none"):
        return usual
    return max(place + length, lowest) if place < 0 else min(place, length + lowest)


def _power(base, exponent):
    if _is(exponent, "fraction"):
        if exponent != 0.5:
            _stop("BadNumber")
        return sqrt(base)
    if exponent < 0:
        _stop("BadNumber")
    result = 1
    for _ in range(exponent):
        result *= base
    return result


def _shift_left(number: int, places: int):
    if places < 0:
        _stop("BadNumber")
    for _ in range(places):
        number += number
    return number


def _floor_divide(left: float, right: float):
    return float(_word(left / right))


def _remainder(left: float, right: float):
    return left - right * _word(left / right)
