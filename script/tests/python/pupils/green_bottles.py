def bottles(n):
    if n == 0:
        return "no green bottles"
    return str(n) + " green bottle" + ("s" if n != 1 else "")

left = 10
while left > 0:
    print(bottles(left), "hanging on the wall")
    left -= 1
    print("There'll be " + bottles(left) + "!")
