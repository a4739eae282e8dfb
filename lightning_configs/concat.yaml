# CONCAT: the question and the mean object, joined. For the spatial vector instead of the mean object, set --data.features spatial.
model:
  class_path: sgqa.models.Concat
  init_args:
    lr: 1.0e-4
data:
  batch_size: 128
trainer:
  max_epochs: 15
  default_root_dir: runs/concat
