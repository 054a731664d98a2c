shopping = ["milk", "eggs"]
same_list = shopping
copy = [item for item in shopping]

shopping.append("Mum's tea")
shopping.insert(0, "bread")
same_list.remove("eggs")
print(shopping, same_list, copy)
print("Bought", shopping.pop(0))
shopping[-1] = 'a 12" pizza'
print("Still to buy: " + str(shopping))
while shopping:
    print("Bought", shopping.pop())
print(same_list, len(same_list), not same_list)
