# The small form for the demo world.
model:
  init_args:
    bert: google/bert_uncased_L-2_H-128_A-2
    feature_width: 64
    hidden_width: 128
    lr: 1.0e-3
    dropout: 0.0
    word_dropout: 0.0
    question_dropout: 0.0
data:
  batch_size: 128
  generated_graphs: generated_sceneGraphs.json
trainer:
  accumulate_grad_batches: 1
  max_steps: 450
