# Overlay for captioner.yaml: the middle size.
model:
  init_args:
    depth: 50
    layers: 2
