# Overlay: every GPU of two machines that share a file system; start the same command on each,
# through SLURM or torchrun. data.batch_size stays the total over all of them.
data:
  num_workers: 2
trainer:
  accelerator: gpu
  devices: -1
  num_nodes: 2
  strategy: ddp
