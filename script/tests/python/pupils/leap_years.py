DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]

def is_leap(year):
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)

def day_of_year(day, month, year):
    before = sum([DAYS[m] for m in range(month - 1)])
    return before + day + (month > 2 and is_leap(year))

for year in [1900, 2000, 2023, 2024]:
    print(year, is_leap(year), day_of_year(1, 3, year))
