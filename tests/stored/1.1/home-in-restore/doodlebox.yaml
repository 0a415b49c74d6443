sound: {volume: 15}
