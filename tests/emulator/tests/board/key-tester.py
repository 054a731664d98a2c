"""Prints each press and release, and counts the presses."""
SCREEN = "16x2"
presses = 0

def name(key):
    if key == UP:
        return "up"
    if key == DOWN:
        return "down"
    if key == LEFT:
        return "left"
    if key == RIGHT:
        return "right"
    if key == BUTTON:
        return "button"
    return "?"

def on_press(key):
    global presses
    presses += 1
    text(0, 0, str(presses))
    print("press", name(key))

def on_release(key):
    print("release", name(key))
