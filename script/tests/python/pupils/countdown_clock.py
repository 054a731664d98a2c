import time

seconds = 62
while True:
    print(f"{seconds // 60:02}:{seconds % 60:02}")
    if seconds < 59:
        break
    time.sleep(0)
    seconds -= 1
print("Lift off!")
