format: 1
languages: [en, polski.yaml, ja]
display: {rotation: 90, lies_flat: yes}
game: {modes: [normal, duel, you-guess, teach-me]}
words: {block: [spider]}
sound: {volume: 70}
staff: {pin: "0170"}
hours:
  monday: 10:00-12:00, 14:00-17:00
  friday: 10am-1am
