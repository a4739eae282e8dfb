# The small form for the demo world.
model:
  init_args:
    bert: google/bert_uncased_L-2_H-128_A-2
    feature_width: 64
    hidden_width: 128
    lr: 3.0e-3
    weight_decay: 0.05
    schedule: cosine
trainer:
  max_epochs: 6
