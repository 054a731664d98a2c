def backwards(word):
    result = ""
    for letter in word:
        result = letter + result
    return result

for word in ["level", "python", "noon", "a", ""]:
    print(f"'{word}' backwards is '{backwards(word)}':", word == backwards(word))
