"""Angles and roots, to about three places."""

pi = 3.1416
"""Half a turn."""


def sin(angle: float) -> float:
    """The sine of an angle, where pi is half a turn."""
    x = (angle + 1.5708) % 6.2832 - 1.5708
    if x > 1.5708:
        x = 3.1416 - x
    # Taylor's series to the ninth power, nested so that no step is too small for four places.
    square = x * x
    rest = 1 - square / 42 * (1 - square / 72)
    return max(-1, min(1, x * (1 - square / 6 * (1 - square / 20 * rest))))


def cos(angle: float) -> float:
    """The cosine of an angle, where pi is half a turn."""
    return sin(angle + 1.5708)


def radians(degrees: float) -> float:
    """An angle in degrees as sin and cos want it."""
    return degrees / 57.2958


def degrees(angle: float) -> float:
    """An angle in degrees, of which 180 are half a turn."""
    return angle * 57.2958


def atan2(y: float, x: float) -> float:
    """The angle that leads x across and y down, from -pi to pi."""
    if not x and not y:
        return 0.0
    is_steep = abs(y) > abs(x)
    slope = abs(x / y if is_steep else y / x)
    # Halving the angle lets Taylor's series end at the fifth power.
    half = slope / (1 + sqrt(1 + slope * slope))
    square = half * half
    angle = half * (2 - square * (0.6667 - square * 0.36))
    if is_steep:
        angle = 1.5708 - angle
    if x < 0:
        angle = 3.1416 - angle
    return -angle if y < 0 else angle


def sqrt(number: float) -> float:
    """The square root."""
    if number < 0:
        _stop("BadNumber")
    # Whole numbers are quick, and give Newton's method a start just above the root.
    whole = 0
    bit = 128
    while bit:
        if whole + bit <= 181 and (whole + bit) * (whole + bit) <= _word(number):
            whole += bit
        bit >>= 1
    if whole * whole == number:
        return float(whole)
    root = float(whole + 1)
    while True:
        better = (root + number / root) * 0.5
        if better >= root:
            return root
        root = better


def floor(number: float) -> int:
    """The whole number at or below it."""
    return _word(number)


def ceil(number: float) -> int:
    """The whole number at or above it."""
    return _word(number) + (_part(number) > 0)
