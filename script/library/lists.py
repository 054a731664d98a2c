"""What lists and texts can do."""


class _List:
    def append(self, item):
        """Adds an item at the end."""
        _put("Resize", self, _get("Length", self, 0), _item_size(self))
        self[-1] = item

    def pop(self, place: int = -1):
        """Takes the last item out, or the one at that place, and gives it."""
        if not self:
            _stop("Empty")
        item = self[place]
        _delete(self, place)
        return item

    def insert(self, place: int, item):
        """Puts an item in before that place. 0 is the front."""
        at = _clipped(place, len(self), 0, 0)
        _put("Resize", self, at * _item_size(self), _item_size(self))
        self[at] = item

    def remove(self, item):
        """Takes out the first item that equals this one."""
        _delete(self, self.index(item))

    def index(self, item) -> int:
        """The place of the first item that equals this one."""
        place = _place_of(self, item)
        if place < 0:
            _stop("NotFound")
        return place

    def count(self, item) -> int:
        """How many items equal this one."""
        found = 0
        for each in self:
            found += each == item
        return found

    def extend(self, items: Iterable):
        """Adds all these items at the end."""
        for place in range(len(items)):
            self.append(items[place])

    def clear(self):
        """Takes every item out."""
        _put("Resize", self, 0, -_get("Length", self, 0))

    def copy(self):
        """A new list of the same items."""
        return _joined(self, [])

    def reverse(self):
        """Turns the list round."""
        for place in range(len(self) >> 1):
            self[place], self[~place] = self[~place], self[place]

    def sort(self, reverse: bool = False):
        """Puts the items in order, from the smallest to the largest."""
        for end in range(1, len(self)):
            item = self[end]
            place = end
            while place > 0 and (self[place - 1] < item if reverse else item < self[place - 1]):
                self[place] = self[place - 1]
                place -= 1
            self[place] = item


class _Text:
    def upper(self) -> str:
        """The same text in capitals."""
        return _recased(self, 97, -32)

    def lower(self) -> str:
        """The same text in small letters."""
        return _recased(self, 65, 32)

    def index(self, part: str) -> int:
        """The place where that part first stands."""
        place = _find(self, part, 0)
        if place < 0:
            _stop("NotFound")
        return place

    def count(self, part: str) -> int:
        """How often that part stands in it."""
        found = 0
        place = _find(self, part, 0)
        while place >= 0:
            found += 1
            place = _find(self, part, place + max(len(part), 1))
        return found

    def split(self, gap: str = None):
        """A list of its words, or of the parts between one gap and the next."""
        if not _is(gap, "none") and not gap:
            _stop("Empty")
        parts = []
        start = 0
        while start <= len(self):
            end = _next_space(self, start) if _is(gap, "none") else _find(self, gap, start)
            if end < 0:
                end = len(self)
            if end > start or not _is(gap, "none"):
                parts.append(self[start:end])
            start = end + (1 if _is(gap, "none") else len(gap))
        return parts

    def join(self, parts: Iterable) -> str:
        """All the texts of a list as one, with this text between them."""
        out = _get("New", 0, 0)
        for place, part in enumerate(parts):
            if place:
                _write_text(out, self)
            _write_text(out, part)
        return _as(out, "text")


def _delete(items: list, place: int):
    if place < 0:
        place += len(items)
    if place < 0 or place >= len(items):
        _stop("NoSuchItem")
    _put("Resize", items, place * _item_size(items), -_item_size(items))


def _place_of(items: Iterable, wanted):
    for place, item in enumerate(items):
        if item == wanted:
            return place
    return -1


def _joined(left, right):
    result = []
    _put("Resize", result, 0, (len(left) + len(right)) * _item_size(result))
    for place, item in enumerate(left):
        result[place] = item
    for place, item in enumerate(right, len(left)):
        result[place] = item
    return result


def _repeat_in_place(items, times: int):
    copies = _repeat(items, times)
    items.clear()
    items.extend(copies)


def _letters_of(words):
    return [letter for letter in words]


def _next_space(words, start):
    for place in range(start, len(words)):
        if _word(words[place]) <= 32:
            return place
    return -1


def _find(words, part: str, first):
    for start in range(first, len(words) - len(part) + 1):
        matched = 0
        while matched < len(part) and _word(words[start + matched]) == _word(part[matched]):
            matched += 1
        if matched == len(part):
            return start
    return -1


def _recased(words, first, change):
    out = _get("New", 0, len(words))
    for place, letter in enumerate(words):
        code = _word(letter)
        _put("SetByte", code + change if first <= code < first + 26 else code, out, place)
    return _as(out, "text")
