# Overlay: every edge has the same name.
data:
  transforms+:
    - class_path: RemoveRelations
