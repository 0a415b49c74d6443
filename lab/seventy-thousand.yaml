# doodlenet on More et al.'s amount of data, 70,000 drawings. They give no class count.
recipe:
  architecture: doodlenet
  drawings: 140000
  batch: 128
  batches_a_step: 2
  mix: none
variants:
  20 words: {data: {words: 20, trained_a_word: 3500, held_out_a_word: 200}}
  100 words: {data: {words: 100, trained_a_word: 700, held_out_a_word: 40}}
