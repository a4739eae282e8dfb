# For the demo world.
model:
  init_args: {channels: 32, hidden_width: 64}
data:
  most_images: 200
  most_eval_images: 50
trainer:
  max_epochs: 4
