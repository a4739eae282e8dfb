# The small form for the demo world.
model:
  init_args: {width: 64, dropout: 0.1}
data:
  batch_size: 64
  most_images: 200
  most_eval_images: 50
trainer:
  max_epochs: 20
  check_val_every_n_epoch: 1
