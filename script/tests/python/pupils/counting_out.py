children = ["Ann", "Bo", "Cy", "Dee", "Ed", "Flo"]
place = 0
while len(children) > 1:
    place = (place + 6) % len(children)
    print(children.pop(place), "is out")
print(children[0], "is it!")
