# Overlay: a fair coin chooses the true or the generated graph for each example.
data:
  curriculum: mixed
  eval_sources: generated
