"""Values as text. Each goes to the end of the text that `out` refers to, or is printed if that is 0."""


def _write_text(out, words: str):
    if out:
        end = _get("Length", out, 0)
        _put("Resize", out, end, len(words))
    for place in range(len(words)):
        if out:
            _put("SetByte", words[place], out, end + place)
        else:
            _signal("Print", words[place])


def _write_whole(out, number):
    # The lowest number has no opposite, so the sign comes off each part.
    if number < 0:
        _write_text(out, "-")
        last = -(number % -10)
        number //= -10
    else:
        last = number % 10
        number //= 10
    if number:
        _write_whole(out, number)
    _write_text(out, _as(48 + last, "text"))


def _write_fraction(out, number, places):
    """With as many places as it needs if `places` is -1."""
    if number < 0:
        _write_text(out, "-")
        number = -number
    _write_whole(out, _word(number))
    if places:
        _write_text(out, ".")
    part = _part(number)
    while places:
        _write_whole(out, part // 1000)
        part = part % 1000 * 10
        places -= 1
        if places < 0 and part == 0:
            return


def _write(out, value):
    if _is(value, "maybe"):
        if value is None:
            _write_text(out, "None")
        else:
            _write(out, _present(value))
    elif _is(value, "none"):
        _write_text(out, "None")
    elif _is(value, "text"):
        _write_text(out, value)
    elif _is(value, "truth"):
        _write_text(out, "True" if value else "False")
    elif _is(value, "whole"):
        _write_whole(out, value)
    elif _is(value, "fraction"):
        _write_fraction(out, value, -1)
    elif _is(value, "list"):
        _write_text(out, "[")
        for place, item in enumerate(value):
            if place:
                _write_text(out, ", ")
            _write_item(out, item)
        _write_text(out, "]")
    elif _is(value, "tuple"):
        _write_text(out, "(")
        _write_items(out, value)
        _write_text(out, ",)" if len(value) == 1 else ")")
    elif _is(value, "number"):
        _refuse("This is a number at some times and True or False at others, so it cannot be written out. Keep it to one kind.")
    else:
        _refuse("This is {}, which cannot be written out.", value)


def _write_items(out, items):
    if len(items) > 0:
        _write_item(out, items[0])
    if len(items) > 1:
        _write_text(out, ", ")
        _write_items(out, _rest(items))


def _write_item(out, item):
    """As it stands in a list, where text has quotes."""
    if _is(item, "maybe"):
        if item is None:
            _write_text(out, "None")
        else:
            _write_item(out, _present(item))
    elif _is(item, "text"):
        quote = '"' if "'" in item and '"' not in item else "'"
        _write_text(out, quote)
        for letter in item:
            code = _word(letter)
            if code < 32 or code == 92 or code == _word(quote):
                _write_text(out, "\\")
            _write_text(out, "n" if code == 10 else "t" if code == 9 else letter)
        _write_text(out, quote)
    else:
        _write(out, item)


def _with_places(number: float, places):
    out = _get("New", 0, 0)
    if number < 0:
        _write_text(out, "-")
    _write_fraction(out, _rounded(abs(number), places), places)
    return _as(out, "text")


def _write_padded(out, words, width, fill, halves_before):
    """The share of the filling that comes first is in halves. 3 is all of it, but after any sign."""
    spare = max(width - len(words), 0)
    before = spare * min(halves_before, 2) >> 1
    start = halves_before == 3 and _word(words[0]) == 45
    if start:
        _write_text(out, "-")
    for place in range(start - before, len(words) + spare - before):
        _write_text(out, words[place] if start <= place < len(words) else fill)
