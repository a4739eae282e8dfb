# The second paper's captioner on frozen SigLIP 2 and DETR: the one to use on photos.
# It learns GQA's objects ("red car"), or the phrases in a folder from `sgqa visual-genome`.
model:
  class_path: sgqa.models.RegionCaptioner
data:
  batch_size: 256
  regions_per_image: 60
trainer:
  max_epochs: 8
  check_val_every_n_epoch: 8  # captions keep improving after the validation loss has stopped
  default_root_dir: runs/region_captioner
