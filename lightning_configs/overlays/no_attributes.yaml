# Overlay: objects have names only.
data:
  transforms+:
    - class_path: RemoveAttributes
