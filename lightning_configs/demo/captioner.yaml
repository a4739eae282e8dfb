# The small form for the demo world.
model:
  init_args:
    depth: 18
    layers: 1
    crop_size: 64
    width: 192
    word_width: 32
    lr: 3.0e-3
    schedule: cosine
data:
  batch_size: 64
  most_images: 500
  most_eval_images: 50
trainer:
  max_steps: 1500
