# The shipped model. docs/model.md has the command that trains it.
architecture:
  raster_px: 32
  stem_stride: 2
  stem_channels: 32
  stages:
    - {channels: 64, blocks: 2, kind: fused}
    - {channels: 192, blocks: 5}
  embedding: 768

mix:
  unfinished: 0.3
  real_hands: 0.22
  digitised: 0.2
  stretched: 0.5
  unordered: 0.03
  scribbles: 0.015

minutes: 132
batch: 256
batches_a_step: 2
muon_rate: 0.012
adam_rate: 0.003
weight_decay: 0.04
