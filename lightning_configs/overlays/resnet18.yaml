# Overlay for captioner.yaml: the smallest size.
model:
  init_args:
    depth: 18
    layers: 1
