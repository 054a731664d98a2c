"""Steer to the coins. You have 30 seconds."""
from random import randint

TITLE = "Coin Hunt"
SCREEN = "nokia"

SPEED = knob(40, 10, 100)  # How fast you move

HERO = picture("""
.###.
#.#.#
#####
.#.#.
""")
COIN = picture("""
.#.
#.#
.#.
""")

hero = spawn(HERO, 5, 10)
coin = spawn(COIN, 40, 10)

def update():
    hero.steer(SPEED, SPEED)
    hero.stay_inside()
    if hero.touching(coin):
        coin.x = randint(0, WIDTH - 3)
        coin.y = randint(8, HEIGHT - 3)
        game.score += 1
        play("C6:1 G6:1")
    if game.time > 30:
        game.win()
