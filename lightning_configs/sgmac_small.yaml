# The paper's architecture, sized for a laptop.
model:
  class_path: sgqa.models.SGMAC
  init_args:
    width: 96
    word_width: 96
    rounds: 2
    steps: 2
    dropout: 0.0
    word_dropout: 0.0
    question_dropout: 0.0
    lr: 2.0e-3
    weight_decay: 0.05
    schedule: cosine
data:
  batch_size: 128
trainer:
  max_epochs: 6
  gradient_clip_val: 2
  default_root_dir: runs/sgmac_small
