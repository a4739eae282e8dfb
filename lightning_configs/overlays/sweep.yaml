# Overlay for captioner.yaml: a short run that validates every 50 steps, on about a tenth of val.
trainer:
  max_steps: 3000
  val_check_interval: 50
  check_val_every_n_epoch: null
  limit_val_batches: 62
