# Overlay for grounded_small.yaml: a short run on about a thousand photos, with no noise but the generator's own.
data:
  generated_questions: 8
  balance_files: false
  train_transforms: []
trainer:
  max_epochs: 6
  check_val_every_n_epoch: 6
