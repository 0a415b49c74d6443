format: 1
words: [airplane, ambulance, bicycle, bridge, bus, canoe, car, cruise ship, firetruck, flying saucer,
        helicopter, hot air balloon, motorbike, parachute, pickup truck, police car, rollerskates,
        sailboat, skateboard, speedboat, stop sign, tractor, traffic light, train, truck, van, wheel]
