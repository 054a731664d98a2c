"""The game, its keys and its time."""

WIDTH = _shared("Width", 0)
"""The pixels across the screen."""
HEIGHT = _shared("Height", 0)
"""The pixels down the screen."""

UP = 1
"""A key."""
DOWN = 2
"""A key."""
LEFT = 4
"""A key."""
RIGHT = 8
"""A key."""
BUTTON = 16
"""A key: the stick's switch, or the only button."""

# As an event, it lets the screen wait for the next frame.
_UNHURRIED = 257

_alarm = _shared("Alarm", 0.0)
_event = _shared("Event", 0)
_held = _shared("Held", 0)
_texts = _shared("Texts", [])
_timers = []
_last_key = 0
_last_key_ends = 0.0


class game:
    """The run that is being played."""

    @field("Score")
    def score(self) -> int:
        """The points so far. The console shows them, and keeps the record."""

    @field("Lives")
    def lives(self) -> int:
        """The lives that are left. It starts at 1."""

    @field("Time")
    def time(self) -> float:
        """The seconds since the run began."""

    @time.setter
    def time(self, seconds):
        _refuse("`game.time` cannot be changed. Keep `start = game.time`, and use `game.time - start`.")

    @field("ScrollX")
    def scroll_x(self) -> Floored:
        """How far the screen has moved to the right over the actors and the map."""

    @field("ScrollY")
    def scroll_y(self) -> Floored:
        """How far the screen has moved down."""

    def lose(self):
        """Takes a life. With the last one, the run ends at once."""
        game.lives -= 1
        if game.lives <= 0:
            _signal("End", 0)
        _signal("Hurt", 0)

    def win(self):
        """Ends the run as won, at once."""
        _signal("End", 1)

    def follow(self, actor: Actor):
        """Scrolls so that the actor is in the middle, as far as the map allows. A low map stands on the bottom edge."""
        game.scroll_x = _centred(_word(actor.x), actor.width, WIDTH, _world_width())
        game.scroll_y = _centred(_word(actor.y), actor.height, HEIGHT, _rows * _tile_height or HEIGHT)


game.lives = 1


def knob(value, low, high):
    """A number that others may change between low and high, without reading the code."""
    ...


def held(key: int) -> bool:
    """Whether a key is down. Even the shortest tap counts for one frame."""
    return _held & key != 0 or (key == _last_key and game.time <= _last_key_ends)


def every(seconds: float, function: Callable):
    """Calls a function again and again, the first time after so many seconds."""
    if seconds <= 0:
        _stop("BadNumber")
    _timers.append((game.time + seconds, seconds, function))


def after(seconds: float, function: Callable):
    """Calls a function once, after so many seconds."""
    _timers.append((game.time + seconds, 0.0, function))


def next_frame():
    """Lets the main program wait until the actors have moved once more."""
    _wait(32767.0)
    while _event:
        _wait(32767.0)


def text(x: Floored, y: Floored, words):
    """Writes words on the screen, in place of those that started there. "" takes them away."""
    _place_text(x, y, str(words))


def play(notes: Tune):
    """Plays notes once, such as "C5 F#5:4". Each lasts :1, :2, :4 or :8 beats, and - is a rest."""
    _signal("Play", notes)


def music(notes: Tune = None):
    """Plays notes again and again. With none, the music stops."""
    _signal("Music", notes)


def _tune_of(notes, tunes):
    """A board cannot read notes, so the compiler has read each text that could be some."""
    for written, tune in tunes:
        if written == notes:
            return tune
    _stop("BadTune")


def _centred(place, size, screen, world):
    return min(max(place + (size - screen >> 1), 0), world - screen)


def _place_text(x, y, words):
    for place, (old_x, old_y, _) in enumerate(_texts):
        if old_x == x and old_y == y:
            _put("Resize", _texts, 6 * place, -6)
            break
    if words:
        _texts.append((x, y, words))


def _wait(until):
    """Waits for one event, or until that time, and calls the script's functions for it."""
    global _alarm, _event, _last_key, _last_key_ends
    _alarm = until
    for due, _, _ in _timers:
        if due < _alarm:
            _alarm = due
    _signal("Wait", 0)
    if _event == 0:
        _move_actors()
        _handle("update")
    elif _event < 0:
        _handle("on_release", -_event)
        if not _has("on_release"):
            _event = _UNHURRIED
    elif _event <= 16:
        _last_key = _event
        _last_key_ends = game.time + 0.034
        _handle("on_press", _event)
        if not _has("on_press"):
            _event = _UNHURRIED
    place = 0
    while place < len(_timers):
        due, seconds, function = _timers[place]
        if due > game.time:
            place += 1
            continue
        if seconds:
            _timers[place] = (due + seconds, seconds, function)
        else:
            _delete(_timers, place)
        _call(function)


def _play_on():
    """Follows the main program."""
    while True:
        _wait(32767.0)
