# Overlay for text_only.yaml, concat.yaml and attn.yaml: a short run on the features that the generator writes.
# Set --data.features to the folder from `sgqa graphs --features`.
model:
  init_args:
    bert: sentence-transformers/all-MiniLM-L6-v2
    feature_width: 768
    hidden_width: 256
    lr: 3.0e-3
    weight_decay: 0.5
    schedule: cosine
data:
  batch_size: 256
  generated_questions: 16
trainer:
  max_epochs: 10
  check_val_every_n_epoch: 10
