# The small form for the demo world.
model:
  init_args:
    width: 48
    word_width: 32
    rounds: 1
    steps: 2
    dropout: 0.0
    word_dropout: 0.0
    question_dropout: 0.0
    lr: 5.0e-3
    schedule: cosine
data:
  generated_graphs: generated_sceneGraphs.json
trainer:
  max_epochs: 6
