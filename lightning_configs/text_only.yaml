# The text-only baseline of Damodaran et al., on frozen BERT.
model:
  class_path: sgqa.models.TextOnly
  init_args:
    lr: 1.0e-4
data:
  batch_size: 128
trainer:
  max_epochs: 15
  default_root_dir: runs/text_only
