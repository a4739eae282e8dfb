# Neural Motifs on a frozen detector. Add --warm_start.checkpoint runs/detector/best.ckpt.
model:
  class_path: sgqa.models.Motifs
  init_args:
    loss: plain
    optimizer: sgd
    lr: 0.02
data:
  batch_size: 4
trainer:
  max_steps: 50000
  max_epochs: -1
  gradient_clip_val: 5
  default_root_dir: runs/motifs
