format: 1
name: Polski
based_on: en
locale: pl
espeak_voice: pl
texts: {in_minutes: "{number} minuty"}
plurals:
  in_minutes: {one: minuta, few: "{number} minuty", many: "{number} minut"}
words: {cat: [kot, kota]}
