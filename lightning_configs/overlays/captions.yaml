# Overlay for bidaf_gqa.yaml: learn to read what a captioner writes, which has mistakes and no relations.
data:
  generated_questions: 4
  train_transforms: [{class_path: DetectorNoise, init_args: {probability: 0.5, missed: 0.1, mislabelled: 0.15}}]
  transforms: [{class_path: RemoveRelations, init_args: {delete_edges: true}}, {class_path: ReadingOrder}]
trainer:
  max_epochs: 3
