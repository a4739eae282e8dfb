# Overlay for captioner.yaml: the largest size, which is its default.
model:
  init_args:
    depth: 101
    layers: 3
