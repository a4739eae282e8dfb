# The small form for the demo world.
model:
  init_args:
    bert: google/bert_uncased_L-2_H-128_A-2
    feature_width: 64
    lr: 3.0e-4
data:
  batch_size: 128
  generated_graphs: generated_sceneGraphs.json
trainer:
  accumulate_grad_batches: 1
  max_steps: 2800
