# The grounded model, sized for a laptop.
model:
  class_path: sgqa.models.Grounded
  init_args:
    width: 96
    word_width: 96
    rounds: 3
    steps: 2
    dropout: 0.0
    lr: 3.0e-3
data:
  batch_size: 128
  generated_questions: 30
  balance_files: true
  train_transforms:
    - class_path: DetectorNoise
      init_args: {probability: 0.35}
    - class_path: RemoveBoxes
      init_args: {probability: 0.03}
  transforms:
    - class_path: LeftRight
trainer:
  max_epochs: 2
  gradient_clip_val: 2
  default_root_dir: runs/grounded_small
