# The reader of questions behind exact answers. The run's reader.pt is what ships as sgqa/weights/reader.pt.
# --data.root is a GQA folder, of which only the training graphs' labels are used.
model:
  class_path: sgqa.models.reader.Reader
  init_args:
    vectors: sentence-transformers/all-MiniLM-L6-v2
    width: 256
    layers: 3
    lr: 3.0e-3
data:
  pieces: sentence-transformers/all-MiniLM-L6-v2
  batch_size: 48
trainer:
  max_steps: 26000
  max_epochs: -1
  val_check_interval: 2000
  check_val_every_n_epoch: null
  gradient_clip_val: 5
  default_root_dir: runs/reader
