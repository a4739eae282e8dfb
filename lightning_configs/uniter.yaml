# UNITER with the settings of table 1. Add --model.uniter_weights uniter-base.pt;
# without it the run starts from BERT, which is not pretrained UNITER.
model:
  class_path: sgqa.models.Uniter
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
  default_root_dir: runs/uniter
