# Overlay: two epochs on true graphs, then only generated ones.
data:
  curriculum: gt_then_noisy
  eval_sources: generated
