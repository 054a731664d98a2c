sentence = "the cat and the dog and the bird"
words = []
counts = []
word = ""
for letter in sentence + " ":
    if letter != " ":
        word = word + letter
    else:
        if word in words:
            counts[words.index(word)] += 1
        else:
            words.append(word)
            counts.append(1)
        word = ""
for i in range(len(words)):
    print(f"{words[i]:<6}{'#' * counts[i]}")
print("Vowels:", len([c for c in sentence if c in "aeiou"]))
