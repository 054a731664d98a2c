"""What the compiler does itself, for the rest of the library to build on."""


def _is(value, kind):
    """Whether value is of that kind. The branch that it rules out is never checked."""
    ...


def _refuse(message, *values):
    """Refuses the script if this is reached. Each {} becomes the kind of the next value."""
    ...


def _stop(cause):
    """Stops the run."""
    ...


def _signal(signal, value):
    """Hands a word to the host."""
    ...


def _get(op, b, c):
    """The result of an instruction, as a whole number."""
    ...


def _put(op, a, b, c):
    """Runs an instruction that reads all three."""
    ...


def _word(value):
    """The first word of any value. That is a fraction's floor."""
    ...


def _part(fraction):
    """A fraction's ten-thousandths above its floor."""
    ...


def _as(word, kind):
    """A word taken as a value of that kind."""
    ...


def _present(value):
    """A value that may be None and is not."""
    ...


def _rest(values):
    """A tuple without its first item."""
    ...


def _item_size(items):
    """The bytes that each item of a list takes."""
    ...


def _actor_size():
    """The bytes that each actor takes."""
    ...


def _glide(place, speed):
    """Adds a frame's share of one field of an actor to another."""
    ...


def _has(name):
    """Whether the script has a function of that name."""
    ...


def _handle(name, *values):
    """Calls the script's function of that name, if it has one."""
    ...


def _call(function):
    """Calls a function that was handed over as a Callable."""
    ...


def _shared(slot, first_value):
    """Puts the name that it is assigned to in a slot that the core knows."""
    ...
