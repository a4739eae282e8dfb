# For the demo world.
data:
  generated_graphs: generated_sceneGraphs.json
trainer:
  max_epochs: 1
