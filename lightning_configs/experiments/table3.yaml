title: "Table 3: the main systems"
rows:
  - {name: "UNITER, val", recipes: [uniter.yaml], published: 69}
  - {name: "UNITER, testdev", after: "UNITER, val", evaluate: &testdev {data.val_questions: testdev}, published: 59.8}
  - {name: "SGMAC GT, val", recipes: [sgmac.yaml, gt.yaml], published: 94}
  - {name: "SGMAC Noisy, val", recipes: [sgmac.yaml, complete.yaml], published: 54.8}
  - {name: "SGMAC Noisy, testdev", after: "SGMAC Noisy, val", evaluate: *testdev, published: 47.8}
  - {name: "SGMAC + UNITER, val", recipes: [late_fusion.yaml, noisy.yaml], after: "SGMAC GT, val", published: 68.8}
  - {name: "SGMAC + UNITER, testdev", after: "SGMAC + UNITER, val", evaluate: *testdev, published: 59.2}
