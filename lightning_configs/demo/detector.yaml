# The small form for the demo world.
model:
  init_args:
    depth: 18
    channels: 32
    box_width: 256
    image_size: 192
    proposals: 100
    optimizer: adam
    lr: 1.0e-3
    schedule: cosine
data:
  batch_size: 2
  most_images: 600
trainer:
  max_steps: 600
  limit_val_batches: 20
