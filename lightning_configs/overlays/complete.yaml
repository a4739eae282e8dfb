# Overlay: replace the whole graph with rising probability.
data:
  curriculum: complete
  eval_sources: generated
