secret = "banana"
guessed = []
lives = 3

def shown():
    line = ""
    for letter in secret:
        line += letter if letter in guessed else "_"
    return line

for guess in "aeanxbq":
    if guess in guessed:
        print("You already tried", guess)
        continue
    guessed.append(guess)
    if guess not in secret:
        lives -= 1
    print(shown(), lives, guessed)
    if "_" not in shown():
        print("You win!")
        break
