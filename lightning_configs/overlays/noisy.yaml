# Overlay: train on generated graphs throughout. Set --data.generated_graphs.
data:
  curriculum: noisy
  eval_sources: generated
