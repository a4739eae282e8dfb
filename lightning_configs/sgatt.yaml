# SGATT: ATTN over a frozen graph encoding. Add --warm_start.checkpoint runs/sgmac/best.ckpt.
model:
  class_path: sgqa.models.SGATT
  init_args:
    lr: 1.0e-4
data:
  batch_size: 128
trainer:
  max_epochs: 15
  default_root_dir: runs/sgatt
