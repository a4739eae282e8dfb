# Overlay: the paper's threshold filter. Retune it for any other generator.
data:
  filter:
    - class_path: Threshold
      init_args: {objects: 0.1, attributes: 0.9, relations: 0.8}
