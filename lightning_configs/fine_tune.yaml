# The shipped model, fine-tuned on your graphs and questions. It keeps its exact answers, and its guesses learn.
warm_start:
  checkpoint: shipped
model:
  init_args:
    lr: 5.0e-4
data:
  batch_size: 32
  generated_questions: 10
  balance_files: true
trainer:
  max_epochs: 8
  gradient_clip_val: 2
  default_root_dir: runs/fine_tune
