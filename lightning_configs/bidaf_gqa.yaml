# A small BiDAF on passages written from GQA's scene graphs.
# To start from GloVe, add --warm_start.glove glove.6B.50d.txt.
model:
  class_path: sgqa.models.BiDAF
  init_args:
    width: 40
    word_width: 50
    clip: 120
    labels: best
    dropout: 0.0
    optimizer: adam
    lr: 5.0e-3
    weight_decay: 0.05
    schedule: cosine
data:
  batch_size: 96
  generated_questions: 16
  balance_files: true
  transforms: [{class_path: ReadingOrder}]
trainer:
  max_epochs: 2
  gradient_clip_val: 2
  default_root_dir: runs/bidaf_gqa
