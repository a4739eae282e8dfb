# Faster R-CNN on ResNet-50 with an attribute head, with the settings of table 1.
model:
  class_path: sgqa.models.Detector
  init_args:
    depth: 50
    optimizer: sgd
    lr: 0.02
data:
  batch_size: 4
trainer:
  max_steps: 50000
  max_epochs: -1
  gradient_clip_val: 5
  default_root_dir: runs/detector
