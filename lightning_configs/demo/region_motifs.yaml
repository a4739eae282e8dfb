# For the demo world.
model:
  init_args: {width: 32}
data:
  most_images: 200
  most_eval_images: 50
trainer:
  max_epochs: 3
