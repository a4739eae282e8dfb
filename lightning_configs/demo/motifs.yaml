# The small form for the demo world.
model:
  init_args:
    width: 96
    optimizer: adam
    lr: 2.0e-3
    schedule: cosine
data:
  most_images: 600
trainer:
  max_steps: 450
  limit_val_batches: 10
