# Overlay for sgmac_small.yaml: wider, and on many generated questions. It takes over an hour on one core.
model:
  init_args:
    width: 160
    rounds: 1
    steps: 3
    optimizer: muon
    lr: 3.0e-3
data:
  generated_questions: 150
  balance_files: true
trainer:
  max_epochs: 2
  val_check_interval: 0.2
