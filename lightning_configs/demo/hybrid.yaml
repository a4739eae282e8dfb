# The small form for the demo world.
model:
  init_args: {width: 64, word_width: 64, rounds: 2}
data:
  batch_size: 64
  generated_questions: 0
  train_transforms: []
trainer:
  max_epochs: 2
