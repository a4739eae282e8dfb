title: "Table 2: baselines. Ours are on testdev; the published ones are on test, which only EvalAI can score"
evaluate: {data.val_questions: testdev}
report: true
rows:
  - {name: Image, recipes: [image_only.yaml], published: 17.4}
  - {name: Text, recipes: [text_only.yaml], published: 39.8}
  - {name: CONCAT, recipes: [concat.yaml], published: 43.5}
  - {name: ATTN, recipes: [attn.yaml], published: 48.0}
