# The shipped model: exact answers, and a grounded model that guesses where there is none.
# This trains the guesser; reader.yaml trains the reader of questions.
model:
  class_path: sgqa.models.Hybrid
  init_args:
    width: 128
    word_width: 96
    rounds: 3
    steps: 2
    dropout: 0.0
    lr: 2.5e-3
data:
  batch_size: 128
  generated_questions: 30
  balance_files: true
  train_transforms:
    - class_path: DetectorNoise
      init_args: {probability: 0.45}
    - class_path: RemoveBoxes
      init_args: {probability: 0.03}
trainer:
  max_epochs: 4
  gradient_clip_val: 2
  default_root_dir: runs/hybrid
