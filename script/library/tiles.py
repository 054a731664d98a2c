"""A map of tiles, each of which is a letter."""

_map = _shared("Map", 0)
_tile_pictures = _shared("TilePictures", [])
_columns = _shared("MapColumns", 0)
_rows = _shared("MapRows", 0)
_tile_width = _shared("TileWidth", 0)
_tile_height = _shared("TileHeight", 0)
# The code of each kind's letter, in the order of their numbers.
_letters = [46]
_solid_kinds = 0


def tile(letter: str, picture: Picture, solid: bool = False):
    """Says what a letter of the map looks like. Every tile is as large as this picture, which is at most 16 pixels wide."""
    global _tile_width, _tile_height, _solid_kinds
    kind = _kind_of(letter)
    if kind == 0 or _get("GetByte", picture, 0) > 16:
        _stop("BadTile")
    while len(_tile_pictures) <= kind:
        _tile_pictures.append(0)
    _tile_pictures[kind] = _word(picture)
    _tile_width = _get("GetByte", picture, 0)
    _tile_height = _get("GetByte", picture, 1)
    _solid_kinds = _solid_kinds | _bit_of(kind) if solid else _solid_kinds & ~_bit_of(kind)


def show_map(level):
    """Replaces the map with one in letters, a row to a line or to an item of a list. Dots and spaces are empty."""
    global _map, _columns
    if _is(level, "list") or _is(level, "tuple"):
        return show_map("\n".join(level))
    if not _is(level, "text"):
        _refuse("`show_map` needs text, but this is {}.", level)
    # The first reading only measures it, and learns its letters.
    _map = _columns = 0
    stranger = _get("ReadMap", level, _letters)
    while stranger:
        _kind_of(_as(stranger, "text"))
        stranger = _get("ReadMap", level, _letters)
    empty_map(_columns, _rows)
    _get("ReadMap", level, _letters)


def empty_map(columns: int, rows: int):
    """Replaces the map with one that is all dots."""
    global _map, _columns, _rows
    if columns < 0 or rows < 0:
        _stop("BadNumber")
    # The old one goes first, so that its room can be used.
    _map = 0
    _map = _get("New", 0, columns * rows + 1 >> 1)
    _columns = columns
    _rows = rows


def get_tile(column: Floored, row: Floored) -> str:
    """The letter in that place of the map, counting from 0. Outside the map it is ""."""
    number = _number_of(column, row)
    return "" if number < 0 else _as(_letters[_kind_at(number)], "text")


def set_tile(column: Floored, row: Floored, letter: str):
    """Changes one place of the map. "." empties it."""
    number = _number_of(column, row)
    if number < 0:
        _stop("BadTile")
    _set_kind(number, _kind_of(letter))


def find_tiles(letter: str):
    """A list of the column and row of each tile with that letter."""
    found = []
    _search(letter, found)
    return found


def count_tiles(letter: str) -> int:
    """How many tiles have that letter."""
    return _search(letter, None)


def spawn_tiles(letter: str, picture: Picture):
    """Turns each tile with that letter into an actor that stands there, and gives a list of them."""
    spawned = []
    for column, row in find_tiles(letter):
        _set_kind(row * _columns + column, 0)
        y = (row + 1) * _tile_height - _get("GetByte", picture, 1)
        spawned.append(spawn(picture, column * _tile_width, y))
    return spawned


def _search(letter, found):
    """Counts the tiles with that letter, and adds their places to found if that is a list."""
    count = 0
    kinds = _bit_of(_kind_of(letter))
    number = _get("NextTile", 0, kinds)
    while number >= 0:
        count += 1
        if not _is(found, "none"):
            found.append((number % _columns, number // _columns))
        number = _get("NextTile", number + 1, kinds)
    return count


def _number_of(column, row):
    """Counting row by row, or -1 outside the map."""
    return row * _columns + column if 0 <= column < _columns and 0 <= row < _rows else -1


def _kind_at(number):
    both = _get("GetByte", _map, number >> 1)
    return both >> 4 if number & 1 else both & 15


def _set_kind(number, kind):
    place = number >> 1
    both = _get("GetByte", _map, place)
    _put("SetByte", both & 15 | 16 * kind if number & 1 else both & 240 | kind, _map, place)


def _kind_of(letter):
    if len(letter) != 1:
        _stop("BadTile")
    code = _word(letter[0])
    for kind in range(len(_letters)):
        if _letters[kind] == code or code == 32:
            return kind
    if len(_letters) == 15:
        _stop("BadTile")
    _letters.append(code)
    return len(_letters) - 1


def _bit_of(kind):
    return 16384 >> 14 - kind


def _world_width():
    return max(WIDTH, _columns * _tile_width)


def _world_height():
    return max(HEIGHT, _rows * _tile_height)


def _move_among_tiles(actor):
    start = _word(actor.x)
    _glide(actor.x, actor.vx)
    number = _back_off(actor, 2, start)
    if number >= 0:
        actor.vx *= -actor.bounciness
        _handle("on_bump", actor, number % _columns, number // _columns)
    start = _word(actor.y)
    _glide(actor.y, actor.vy)
    number = _back_off(actor, 4, start)
    if number >= 0:
        actor.vy *= -actor.bounciness
        _handle("on_bump", actor, number % _columns, number // _columns)


def _back_off(actor, word, start):
    """Takes an actor back along one axis until it is free of solid tiles, and gives the last, or -1."""
    place = _get("Get", actor, word)
    last = -1
    while place != start:
        number = _get("TileUnder", actor, _solid_kinds)
        if number < 0:
            break
        last = number
        place += 1 if place < start else -1
        _put("Set", place, actor, word)
        _put("Set", 0, actor, word + 1)
    return last
