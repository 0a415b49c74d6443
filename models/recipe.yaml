# The shipped network, and the rates for a long run. Its card lists the runs that trained it.
architecture:
  network: doodlenet
  raster_px: 40
  stem_stride: 2
  stem_channels: 32
  stages:
    - {channels: 64, blocks: 2, kind: fused}
    - {channels: 192, blocks: 8}
  embedding: 768

mix:  # the share of drawings that get each treatment
  unfinished: 0.29
  real_hands: 0.22
  digitised: 0.2
  stretched: 0.75
  mirrored: 0.15
  left_out: 0.12  # one minor stroke is missing
  doodled: 0.07  # a few strokes of another drawing are added
  unordered: 0.17
  traced: 0.06  # painted as a picture, and traced
  scribbles: 0.012

minutes: 130
batch: 128
batches_a_step: 8
muon_rate: 0.0045
adam_rate: 0.002
weight_decay: 0.06
seed: 4
