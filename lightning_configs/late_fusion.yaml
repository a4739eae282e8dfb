# SGMAC and UNITER, both fine-tuned. Add --warm_start.checkpoint runs/sgmac/best.ckpt,
# and noisy.yaml for generated graphs as in the paper.
model:
  class_path: sgqa.models.LateFusion
  init_args:
    lr: 8.0e-5
    weight_decay: 0.01
    schedule: linear
data:
  batch_size: 100
trainer:
  accumulate_grad_batches: 5  # the paper's 500 a step, on a card of 16 GB
  max_steps: 6000
  max_epochs: -1
  gradient_clip_val: 2
  default_root_dir: runs/late_fusion
