words: [bicycle]
