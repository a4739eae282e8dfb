# Overlay: the probabilistic curriculum on top-k filtered graphs.
data:
  curriculum: probabilistic
  eval_sources: generated
  filter:
    - class_path: TopK
