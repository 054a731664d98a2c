VALUES = [1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1]
LETTERS = ["M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"]

def roman(number):
    answer = ""
    for i, value in enumerate(VALUES):
        while number >= value:
            answer += LETTERS[i]
            number -= value
    return answer

for year in 4, 49, 1066, 1999, 3888:
    print(year, "is", roman(year))
