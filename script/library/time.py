"""Waiting."""


def sleep(seconds: float):
    """Lets the main program wait, while the game goes on."""
    if seconds < 0:
        _stop("BadNumber")
    until = game.time + seconds
    _wait(until)
    while game.time < until:
        _wait(until)
