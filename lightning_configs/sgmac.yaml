# SGMAC with the paper's settings (Damodaran et al., table 1), on true graphs.
# The paper starts from GloVe: add --warm_start.glove glove.6B.300d.txt (`sgqa download glove`).
model:
  class_path: sgqa.models.SGMAC
  init_args:
    width: 512
    word_width: 300
    rounds: 3
    steps: 4
    lr: 1.0e-4
data:
  batch_size: 128
trainer:
  max_epochs: 15
  gradient_clip_val: 8
  default_root_dir: runs/sgmac
