"""Changes everything that can be drawn, by chance and by keys."""
from random import choice, randint, random

SCREEN = "16x2", "nokia", "oled"

BIRD = picture("""
#....
.##.#
..##.
""", """
.....
.####
#.##.
""", seconds=0.1)
TOWER = picture("""
#.#.#.#..
#######..
#.....#..
#.##..#..
#.##..#..
#.....#..
#.....###
#..#..#.#
#..#..#.#
#..#..#.#
#########
""")
SPARK = picture("#.\n.#", ".#\n#.", seconds=0.5)

tile("#", block(6, 6), solid=True)
tile("*", SPARK)
show_map("""
..........................
.....*..........#.........
###..####..###..####..####
""")
music("C4 E4 G4 -")
game.lives = 9
hero = spawn(TOWER, 10, 0)
for x in range(4):
    spawn(SPARK, 30 + 2 * x, 3)


def on_press(key):
    hero.mirrored = not hero.mirrored
    hero.x += randint(-9, 9)
    play("C6:1")
    if key == BUTTON:
        game.score += 7
        game.lose()


def on_release(key):
    text(-3, 8, f"key {key}")


def stir():
    step = randint(0, 9)
    if step < 3 and len(actors()) < 11:
        one = spawn(choice([BIRD, TOWER, block(randint(1, 30), randint(1, 9))]), randint(-9, WIDTH), randint(-9, HEIGHT))
        one.vx = choice([0, 0, 40 * random() - 20])
        one.ay = choice([0, 0, 9.5])
    elif step == 3 and len(actors()) > 2:
        choice(actors()).remove()
    elif step == 4:
        one = choice(actors())
        one.hidden = not one.hidden
    elif step == 5:
        set_tile(randint(0, 25), randint(0, 2), choice("#*."))
    elif step == 6:
        game.scroll_x = randint(-5, 40)
        game.scroll_y = randint(-30, 3)
    elif step == 7:
        text(WIDTH - 20, randint(0, 2) * 5 - 3, choice(["", "ab", str(game.time * 3 / 7)]))
    elif hero.touching(TOWER) or hero.touching_tile("*"):
        game.score += 1


every(0.11, stir)
