# The small form for the demo world. It reads what a captioner can see: no relations.
model:
  init_args:
    width: 24
    word_width: 24
data:
  generated_questions: 0
  transforms: [{class_path: RemoveRelations, init_args: {delete_edges: true}}, {class_path: ReadingOrder}]
trainer:
  max_epochs: 3
