# Editorial word lists, model-labelled. A venue changes them under `words:` in its settings.

# Never a prompt and never a guess.
blocked: [axe, cannon, jail, knife, lighter, matches, rifle, skull, stitches, sword, syringe,
          toilet, underwear, wine bottle, wine glass]

# Guessed but never asked for: they invite rude drawings, or few people know how to draw them.
# A word without a picture is not asked for either.
never_asked: [asparagus, finger, hot dog, hot tub, lipstick, string bean, toe, yoga,
              animal migration, bottlecap, camouflage, cooler, dishwasher, goatee, line, passport,
              power outlet, spreadsheet, squiggle, stereo, The Great Wall of China]

# Words that a four-year-old knows and can draw.
little_ones: [apple, banana, bicycle, bird, book, butterfly, candle, car, carrot, cat, chair,
              circle, clock, cloud, cookie, crown, donut, door, envelope, eye, eyeglasses, fish,
              flower, hand, hat, house, ice cream, key, ladder, leaf, lollipop, moon, mountain,
              mushroom, octopus, pizza, rabbit, rain, rainbow, sailboat, smiley face, snail, snake,
              snowman, sock, spider, square, stairs, star, sun, t-shirt, table, tent, tree,
              triangle, umbrella]

# Those of them that small children manage best. A game of Little Ones begins with these.
little_ones_first: [apple, book, car, chair, circle, clock, cloud, door, flower, hat, house,
                    ice cream, lollipop, rainbow, smiley face, square, sun, tree]

# Many drawings begin as one of these, which does not make it a drawing of them.
plain_shapes: [circle, line, square, triangle]

# Any word of a group wins for any other of that group.
same:
  - [cup, mug, coffee cup]
  - [cake, birthday cake]
  - [bus, school bus]
  - [truck, pickup truck]
  - [hexagon, octagon]
  - [violin, cello]
  - [trumpet, trombone]
  - [oven, stove]
  - [computer, laptop]
  - [telephone, cell phone]
  - [clock, alarm clock]
  - [face, smiley face]
  - [bear, teddy-bear]
  - [pencil, crayon, marker]
  - [pond, pool]
  - [bracelet, necklace]
  - [bicycle, motorbike]
  - [fan, ceiling fan]
  - [tornado, hurricane]

# A duck wins for "bird", but not the other way round.
kinds:
  bird: [duck, flamingo, owl, parrot, penguin, swan]
  car: [police car, van]
  house: [barn]
  tree: [palm tree]
  truck: [firetruck]

# Players' names on the boards: animals that nobody minds being called.
mascots: [bee, butterfly, dolphin, dragon, flamingo, giraffe, hedgehog, kangaroo, lion, octopus,
          owl, penguin, squirrel, swan, tiger, zebra]

# How a finished drawing comes alive. Every other word hops.
motions:
  swims: [aircraft carrier, canoe, crab, crocodile, cruise ship, dolphin, duck, fish, lobster,
          mermaid, ocean, octopus, river, sailboat, sea turtle, shark, snake, snorkel, speedboat,
          submarine, swan, whale]
  drives: [ambulance, bicycle, bulldozer, bus, car, firetruck, motorbike, pickup truck, police car,
           roller coaster, rollerskates, school bus, skateboard, snail, tractor, train, truck, van,
           wheel]
  flies: [airplane, angel, bat, bee, bird, boomerang, butterfly, cloud, dragon, feather,
          flying saucer, helicopter, hot air balloon, leaf, mosquito, owl, parachute, parrot,
          snowflake]
