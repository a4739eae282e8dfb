# The second paper's BiDAF (Sriram et al.), on a folder from `sgqa visual-genome`.
# For their frozen vectors add --warm_start.glove glove.6B.100d.txt --model.frozen_words true.
model:
  class_path: sgqa.models.BiDAF
  init_args:
    clip: 100
    labels: first
    optimizer: adadelta
    lr: 0.5
data:
  batch_size: 60
  test_questions: test
  predict_questions: test
trainer:
  max_epochs: 20
  callbacks: [{class_path: EMAWeightAveraging, init_args: {decay: 0.999}}]
  default_root_dir: runs/bidaf
