title: "Table 8: curricula, on testdev with generated graphs"
evaluate: {data.val_questions: testdev, data.eval_sources: generated}
rows:
  - {name: GT, recipes: [sgmac.yaml, gt.yaml], published: 37.3}
  - {name: Noisy, recipes: [sgmac.yaml, noisy.yaml], published: 46.8}
  - {name: GT + Noisy, recipes: [sgmac.yaml, gt_then_noisy.yaml], published: 47.5}
  - {name: Probabilistic, recipes: [sgmac.yaml, probabilistic.yaml], published: 47.1}
  - {name: Probabilistic (Filtered), recipes: [sgmac.yaml, probabilistic_filtered.yaml], published: 47.7}
  - {name: Probabilistic (Complete), recipes: [sgmac.yaml, complete.yaml], published: 47.8}
  - {name: Mixed, recipes: [sgmac.yaml, mixed.yaml]}
