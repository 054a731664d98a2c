"""Pictures, and the actors that wear them."""

_actors = _shared("Actors", [])
# The place in that list of the actor that is being moved.
_turn = 0
_has_solid = False

# An actor's flags. The core knows the first two.
_MIRRORED = 1
_HIDDEN = 2
_SOLID = 4
_REMOVED = 8
_FLOWN = 16

# An actor has flown off when it is this many pixels beyond the world, and is not coming back.
_MARGIN = 32


def picture(*drawings: str, seconds: float = 0.2) -> Picture:
    """A picture drawn with # and dots. Several drawings take turns, for so many seconds each."""
    ...


def block(width: int, height: int) -> Picture:
    """A picture that is all ink, up to 255 pixels each way."""
    ...


def spawn(picture: Picture, x: float, y: float) -> Actor:
    """Puts a new actor on the stage, with its top left corner there."""
    actor = _as(_get("New", 0, _actor_size()), "actor")
    actor.picture = picture
    actor.x = x
    actor.y = y
    _actors.append(actor)
    return actor


def actors(picture: Picture = None) -> list[Actor]:
    """A list of the actors that wear this picture, or of them all, oldest first."""
    # Growing a list moves memory, so it starts as long as it can get, and is cut once.
    found = []
    _put("Resize", found, 0, 2 * len(_actors))
    count = 0
    for place in range(len(_actors)):
        actor = _actors[place]
        if _is(picture, "none") or actor.picture == picture:
            found[count] = actor
            count += 1
    _put("Resize", found, 2 * count, 2 * (count - len(found)))
    return found


class Actor:
    """Something on the stage. It can also keep values of your own, such as alien.hits = 3."""

    @field("Picture")
    def picture(self) -> Picture:
        """What it looks like."""

    @field("Flags")
    def _flags(self) -> int:
        ...

    @field("X")
    def x(self) -> float:
        """Its left edge."""

    @x.setter
    def x(self, x: float):
        self.x = x
        _bring_back(self)

    @field("Y")
    def y(self) -> float:
        """Its top edge. Down is more."""

    @y.setter
    def y(self, y: float):
        self.y = y
        _bring_back(self)

    @field
    def vx(self) -> float:
        """Its speed to the right, in pixels a second."""

    @field
    def vy(self) -> float:
        """Its speed downwards, in pixels a second."""

    @field
    def ay(self) -> float:
        """Its gravity: how much vy grows in a second."""

    @field
    def bounciness(self) -> float:
        """How much speed it keeps at a solid tile or an edge: 0 to stop, 1 to bounce back as fast."""

    @property
    def width(self) -> int:
        """The pixels across its picture."""
        return _get("GetByte", self.picture, 0)

    @property
    def height(self) -> int:
        """The pixels down its picture."""
        return _get("GetByte", self.picture, 1)

    @property
    def mirrored(self) -> bool:
        """Whether it faces the other way."""
        return self._flags & _MIRRORED != 0

    @mirrored.setter
    def mirrored(self, is_so: bool):
        _set_flag(self, _MIRRORED, is_so)

    @property
    def hidden(self) -> bool:
        """Whether it cannot be seen. It still moves and touches."""
        return self._flags & _HIDDEN != 0

    @hidden.setter
    def hidden(self, is_so: bool):
        _set_flag(self, _HIDDEN, is_so)

    @property
    def solid(self) -> bool:
        """Whether solid tiles stop it."""
        return self._flags & _SOLID != 0

    @solid.setter
    def solid(self, is_so: bool):
        global _has_solid
        _has_solid = True
        _set_flag(self, _SOLID, is_so)

    def touching(self, other) -> Actor | None:
        """The actor whose box overlaps this one's, or None. other is a picture, an actor or a list of those."""
        if _is(other, "maybe"):
            return None if other is None else self.touching(_present(other))
        if _is(other, "none"):
            return None
        if _is(other, "list"):
            for each in other:
                hit = self.touching(each)
                if hit:
                    return hit
            return None
        if _is(other, "actor"):
            is_there = other != self and not (self._flags | other._flags) & _REMOVED
            return other if is_there and _get("Overlap", self, other) else None
        if not _is(other, "picture"):
            _refuse("`touching` needs a picture or an actor, but this is {}.", other)
        return _as(0 if self._flags & _REMOVED else _get("Touching", self, other), "maybe actor")

    def remove(self):
        """Takes it off the stage for good."""
        self._flags |= _REMOVED
        _leave(self)

    def steer(self, across, down=None):
        """Sets its speed from the keys that are held. Call it in update()."""
        if across:
            self.vx = across * (held(RIGHT) - held(LEFT))
        if not _is(down, "none"):
            self.vy = down * (held(DOWN) - held(UP))

    def stay_inside(self, left: bool = True, right: bool = True, top: bool = True, bottom: bool = True) -> bool:
        """Stops it at those edges of the screen, or of a larger map, and tells whether it met one."""
        x = _kept(self.x, left, right, _world_width() - self.width)
        y = _kept(self.y, top, bottom, _world_height() - self.height)
        has_met = x != self.x or y != self.y
        if _is_against(x - self.x, self.vx):
            self.vx *= -self.bounciness
        if _is_against(y - self.y, self.vy):
            self.vy *= -self.bounciness
        self.x = x
        self.y = y
        return has_met

    def bounce_off(self, other) -> Actor | None:
        """As touching, and turns it away from what it touches."""
        hit = self.touching(other)
        if hit:
            across = _push(_word(self.x) - _word(hit.x), self.width, hit.width)
            down = _push(_word(self.y) - _word(hit.y), self.height, hit.height)
            # A corner turns whichever speed leads into it.
            turns_across = _is_against(across, self.vx)
            turns_down = _is_against(down, self.vy)
            if turns_down and (not turns_across or abs(down) <= abs(across)):
                self.vy = -self.vy
            elif turns_across:
                self.vx = -self.vx
        return hit

    def standing(self) -> bool:
        """Whether a solid tile is right under it."""
        self.y += 1
        is_on_tile = _get("TileUnder", self, _solid_kinds) >= 0
        self.y -= 1
        return is_on_tile

    def touching_tile(self, letter: str):
        """The column and row of a tile of that letter under it, or None."""
        number = _get("TileUnder", self, _bit_of(_kind_of(letter)))
        return None if number < 0 else (number % _columns, number // _columns)


def _block(width, height):
    if width < 0 or height < 0 or width > 255 or height > 255:
        _stop("BadNumber")
    picture = _get("New", 0, 4)
    _put("SetByte", width, picture, 0)
    _put("SetByte", height, picture, 1)
    return _as(picture, "picture")


def _set_flag(actor, flag, is_set):
    actor._flags = actor._flags | flag if is_set else actor._flags & ~flag


def _kept(place, has_low, has_high, high):
    if has_low and place < 0:
        return 0.0
    return high if has_high and place > high else place


def _is_against(push, speed):
    return speed < 0 if push > 0 else push < 0 < speed


def _push(offset, size, other_size):
    """The shorter way out of another box, along one axis."""
    return other_size - offset if 2 * offset + size > other_size else -offset - size


def _leave(actor):
    global _turn
    for place, other in enumerate(_actors):
        if other == actor:
            _put("Resize", _actors, 2 * place, -2)
            if place <= _turn:
                _turn -= 1
            return


def _bring_back(actor):
    if actor._flags & (_FLOWN | _REMOVED) == _FLOWN:
        actor._flags -= _FLOWN
        _actors.append(actor)


def _move_actors():
    global _turn
    if not _actors:
        return
    frame = _part(game.time) // 330
    _turn = 0
    while _turn < len(_actors):
        actor = _actors[_turn]
        _glide(actor.vy, actor.ay)
        if _has_solid and actor._flags & _SOLID:
            _move_among_tiles(actor)
        else:
            _glide(actor.x, actor.vx)
            _glide(actor.y, actor.vy)
        # Each actor is looked at in one frame of four.
        if (_turn + frame) & 3 == 0 and _has_flown(actor):
            actor._flags |= _FLOWN
            _leave(actor)
        _turn += 1


def _has_flown(actor):
    # Most are on the first screenful, which is quick to tell.
    if actor.vx and not 0 <= _word(actor.x) <= WIDTH:
        if _is_leaving(_word(actor.x), actor.width, actor.vx < 0, game.scroll_x, _world_width()):
            return True
    if not actor.vy or 0 <= _word(actor.y) <= HEIGHT or (actor.ay and (actor.ay < 0) != (actor.vy < 0)):
        return False
    return _is_leaving(_word(actor.y), actor.height, actor.vy < 0, game.scroll_y, _world_height())


def _is_leaving(place, size, goes_back, scroll, world):
    if goes_back:
        return place + size + _MARGIN < min(scroll, 0)
    return place - _MARGIN > max(scroll, 0) + world
