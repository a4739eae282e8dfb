title: "Table 5: smoothing the generator's loss, on testdev with threshold-filtered graphs"
evaluate: {data.val_questions: testdev}
rows:
  - {name: Detector, recipes: [detector.yaml], scored: false}
  - {name: Plain, recipes: [motifs.yaml], after: Detector, scored: false}
  - {name: Smoothed, recipes: [motifs.yaml], after: Detector, fit: {model.loss: smoothed}, scored: false}
  - {name: Noisy, recipes: &noisy [sgmac.yaml, noisy.yaml, threshold.yaml], graphs: Plain, published: 45.8}
  - {name: GT + Noisy, recipes: &staged [sgmac.yaml, gt_then_noisy.yaml, threshold.yaml], graphs: Plain, published: 47.9}
  - {name: "Noisy, smoothed", recipes: *noisy, graphs: Smoothed, published: 45.7}
  - {name: "GT + Noisy, smoothed", recipes: *staged, graphs: Smoothed, published: 47.6}
