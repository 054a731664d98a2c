def main():
    hero, dragon = 30, 45
    turn = 0
    while hero > 0 and dragon > 0:
        turn += 1
        dragon = max(0, dragon - roll(12))
        if dragon:
            hero = max(0, hero - roll(sides=6))
        print("Turn " + str(turn) + ":", hero, "against", dragon)
    print("You won!" if hero else "The dragon won.")

def roll(sides):
    global seed
    seed = (seed * 21 + 7) % 1009
    return seed % sides + 1

seed = 42
if __name__ == "__main__":
    main()
