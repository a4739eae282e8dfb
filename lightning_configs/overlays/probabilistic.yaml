# Overlay: swap nodes, edge endpoints and relations with rising probability and proportion.
data:
  curriculum: probabilistic
  eval_sources: generated
