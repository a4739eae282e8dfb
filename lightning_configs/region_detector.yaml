# The shipped generator's objects and attributes: small heads on frozen SigLIP 2 and DETR.
# On all of GQA, add --data.most_labels [1703,617,310]. If your own boxes cover all that is to be found, --model.exhaustive true.
model:
  class_path: sgqa.models.RegionDetector
data:
  batch_size: 8
  most_labels: [800, 240, 80]
trainer:
  max_epochs: 6
  gradient_clip_val: 5
  default_root_dir: runs/region_detector
