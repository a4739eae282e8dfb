# ATTN: the question attends once to the object features.
model:
  class_path: sgqa.models.Attn
  init_args:
    lr: 1.0e-4
data:
  batch_size: 128
trainer:
  max_epochs: 15
  default_root_dir: runs/attn
