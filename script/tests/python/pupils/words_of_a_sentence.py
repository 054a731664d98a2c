for sentence in [" the cat  sat\ton the mat ", "a,b,,c,", "", "aaaa"]:
    print(sentence.split(), sentence.split(","), sentence.split("aa"))
    print(sentence.count("the"), sentence.count("aa"), sentence.count(""))
