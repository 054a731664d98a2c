ALPHABET = "abcdefghijklmnopqrstuvwxyz"

def shift(message, key=3):
    secret = ""
    for letter in message:
        if letter not in ALPHABET:
            secret += letter
            continue
        for place, other in enumerate(ALPHABET):
            if other == letter:
                secret += ALPHABET[(place + key) % 26]
    return secret

hidden = shift("meet at the zoo, 4 o'clock")
print(hidden)
print(shift(hidden, key=-3))
