# Overlay: train on true graphs throughout.
data:
  curriculum: gt
