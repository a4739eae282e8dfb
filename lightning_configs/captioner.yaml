# The second paper's captioner (Sriram et al.) at its largest: ResNet-101 and three layers.
# --data.root is a folder from `sgqa visual-genome`, and --data.images Visual Genome's images.
model:
  class_path: sgqa.models.Captioner
  init_args:
    depth: 101
    layers: 3
    lr: 1.0e-4
data:
  batch_size: 32
  regions_per_image: 20
  most_images: 8000
  most_eval_images: 1000
trainer:
  max_steps: 50000
  max_epochs: -1
  default_root_dir: runs/captioner
