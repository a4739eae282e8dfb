title: "Table 8 with the grounded model on few photos: curricula, on testdev with generated graphs"
evaluate: {data.val_questions: testdev, data.eval_sources: generated}
rows:
  - {name: GT, recipes: [grounded_small.yaml, few_photos.yaml, gt.yaml], published: 37.3}
  - {name: Noisy, recipes: [grounded_small.yaml, few_photos.yaml, noisy.yaml], published: 46.8}
  - {name: GT + Noisy, recipes: [grounded_small.yaml, few_photos.yaml, gt_then_noisy.yaml], published: 47.5}
  - {name: Probabilistic, recipes: [grounded_small.yaml, few_photos.yaml, probabilistic.yaml], published: 47.1}
  - name: Probabilistic (Filtered)
    recipes: [grounded_small.yaml, few_photos.yaml, probabilistic_filtered.yaml]
    published: 47.7
  - {name: Probabilistic (Complete), recipes: [grounded_small.yaml, few_photos.yaml, complete.yaml], published: 47.8}
  - {name: Mixed, recipes: [grounded_small.yaml, few_photos.yaml, mixed.yaml]}
report: true
