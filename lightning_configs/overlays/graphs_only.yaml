# Overlay: train with no questions of your own. A tenth of the graphs are held out for validation.
data:
  train_questions: []
  val_questions: []
  generated_questions: 40
