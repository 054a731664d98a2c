"""Nothing to do yet. Make it a game!"""

TITLE = "My Game"
SCREEN = "nokia"

text(0, 8, "Hello!")
