# Late fusion of a graph's answers with BLIP-VQA's: the shipped model for photos.
# Add --warm_start.checkpoint with a run of hybrid.yaml, or `shipped`, and --data.generated_graphs.
model:
  class_path: sgqa.models.BlipFusion
  init_args:
    lr: 0.03
    weight_decay: 0.0
    schedule: cosine
data:
  batch_size: 64
  curriculum: noisy
  eval_sources: generated
trainer:
  max_epochs: 6
  num_sanity_val_steps: 0
  default_root_dir: runs/blip_fusion
