shape: {layers: 1, width: 8, heads: 2, hidden: 16}
tried: 20
minutes: 0.4
batch_points: 150
batches_a_step: 1
muon_rate: 0.03
adam_rate: 0.02
