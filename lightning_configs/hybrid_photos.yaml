# The graph branch of the shipped model for photos: hybrid.yaml's model goes on to generated graphs.
# Give --data.generated_graphs from `sgqa graphs --folds`. A graph with no photo is made to look like those.
warm_start:
  checkpoint: shipped
model:
  init_args:
    lr: 1.5e-3
data:
  batch_size: 128
  curriculum: complete
  clean_epochs: 0
  eval_sources: generated
  missing_generated: gt
  generated_questions: 28
  train_transforms:
    - class_path: DetectorNoise
      init_args: {probability: 1, missed: 0.4, duplicated: 0.1, mislabelled: 0.4, spurious: 0.9, guesses: 4,
        wrong_attributes: 0.78, lost_relations: 0.6}
trainer:
  max_epochs: 3
  limit_train_batches: 500
  gradient_clip_val: 2
  default_root_dir: runs/hybrid_photos
