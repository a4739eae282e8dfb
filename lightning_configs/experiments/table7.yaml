title: "Table 7: filters, on testdev with generated graphs"
evaluate: {data.val_questions: testdev, data.eval_sources: generated}
rows:
  - {name: Noisy, recipes: [sgmac.yaml, noisy.yaml], published: 46.8}
  - {name: "Noisy, top-k", recipes: [sgmac.yaml, noisy.yaml, top_k.yaml], published: 46.4}
  - {name: "Noisy, threshold", recipes: [sgmac.yaml, noisy.yaml, threshold.yaml], published: 45.8}
  - {name: GT + Noisy, recipes: [sgmac.yaml, gt_then_noisy.yaml], published: 47.5}
  - {name: "GT + Noisy, top-k", recipes: [sgmac.yaml, gt_then_noisy.yaml, top_k.yaml], published: 47.8}
  - {name: "GT + Noisy, threshold", recipes: [sgmac.yaml, gt_then_noisy.yaml, threshold.yaml], published: 47.9}
