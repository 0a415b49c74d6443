format: 1
words: [ant, bat, bear, bee, bird, butterfly, camel, cat, cow, crab, crocodile, dog, dolphin, duck,
        elephant, fish, flamingo, frog, giraffe, hedgehog, horse, kangaroo, lion, lobster, monkey,
        mosquito, mouse, octopus, owl, parrot, penguin, pig, rabbit, raccoon, rhinoceros, scorpion,
        sea turtle, shark, sheep, snail, snake, spider, squirrel, swan, tiger, whale, zebra]
