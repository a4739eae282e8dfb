title: "Table 6: a model trained on true graphs reads corrupted ones, on val"
rows:
  - {name: GT, recipes: [sgmac.yaml, gt.yaml], published: 94.5}
  - name: Corruption 0.2
    after: GT
    evaluate: {data.eval_transforms: [{class_path: Corrupt, init_args: {level: 0.2}}]}
    published: 86.1
  - name: Corruption 0.4
    after: GT
    evaluate: {data.eval_transforms: [{class_path: Corrupt, init_args: {level: 0.4}}]}
    published: 78.8
  - name: Corruption 0.6
    after: GT
    evaluate: {data.eval_transforms: [{class_path: Corrupt, init_args: {level: 0.6}}]}
    published: 72.1
  - name: Corruption 0.8
    after: GT
    evaluate: {data.eval_transforms: [{class_path: Corrupt, init_args: {level: 0.8}}]}
    published: 66.2
  - {name: Generated graphs, after: GT, evaluate: {data.eval_sources: generated}, published: 46.1}
