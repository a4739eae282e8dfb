# Overlay for SGMAC and the grounded model: bfloat16, loader workers, and each training step as a CUDA graph.
# Tested on a CPU only; it has never run on a GPU.
model:
  init_args:
    compiled: true
data:
  num_workers: 4
trainer:
  accelerator: gpu
  precision: bf16-mixed
