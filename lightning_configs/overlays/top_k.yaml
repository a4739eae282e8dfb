# Overlay: the paper's top-k filter for generated graphs.
data:
  filter:
    - class_path: TopK
      init_args: {objects: 40, attributes: 3, relations: 80}
