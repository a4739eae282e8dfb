# The grounded model, sized for all of GQA.
model:
  class_path: sgqa.models.Grounded
  init_args:
    width: 256
    word_width: 300
    rounds: 3
    steps: 3
    dropout: 0.1
    lr: 1.0e-3
data:
  batch_size: 256
  generated_questions: 10
  train_transforms: [{class_path: DetectorNoise, init_args: {probability: 0.35}}, {class_path: RemoveBoxes, init_args: {probability: 0.03}}]
  transforms: [{class_path: LeftRight}]
trainer:
  max_epochs: 8
  gradient_clip_val: 2
  default_root_dir: runs/grounded
