# Overlay: every GPU of one machine. data.batch_size stays the total over all of them.
data:
  num_workers: 2
trainer:
  accelerator: gpu
  devices: -1
  strategy: ddp
