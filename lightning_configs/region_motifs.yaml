# The shipped generator's relations. Add --warm_start.checkpoint runs/region_detector/best.ckpt.
model:
  class_path: sgqa.models.RegionMotifs
  init_args:
    width: 128
    dropout: 0.3
    lr: 2.0e-3
    weight_decay: 0.1
    schedule: cosine
data:
  batch_size: 8
trainer:
  max_epochs: 6
  gradient_clip_val: 5
  default_root_dir: runs/region_motifs
