pupils = [("Amy", [71, 85, 90]), ("Ben", [45, 52, 38]), ("Chidi", [66, 70, 59])]

def grade(mark):
    if 80 <= mark <= 100:
        return "A"
    if 60 <= mark < 80:
        return "B"
    return "Try again"

for number, (name, marks) in enumerate(pupils, 1):
    average = sum(marks) // len(marks)
    print(f"{number}. {name:8}{average:>3} {grade(average):^11} best {max(marks)}")
print(pupils[-1])
