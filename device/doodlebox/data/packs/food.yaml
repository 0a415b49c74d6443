format: 1
words: [apple, banana, birthday cake, blueberry, bread, broccoli, cake, carrot, cookie, donut,
        hamburger, ice cream, lollipop, mushroom, onion, peanut, pear, peas, pineapple, pizza,
        popsicle, potato, sandwich, steak, strawberry, watermelon]
