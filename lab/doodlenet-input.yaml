# The ink and resolution experiments again, on doodlenet, which learns far sooner.
recipe:
  architecture: {network: doodlenet, raster_px: 40, ink: full}
  data: {words: 100, trained_a_word: 300, held_out_a_word: 80}
  drawings: 30000
  batch: 128
  batches_a_step: 1
  mix: none
variants:
  the defaults: {}
  coloured by order: {architecture: {ink: order}}
  plain: {architecture: {ink: plain}}
  16 px: {architecture: {raster_px: 16}}
  24 px: {architecture: {raster_px: 24}}
  64 px: {architecture: {raster_px: 64}}
