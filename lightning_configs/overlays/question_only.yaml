# Overlay: the control that sees empty graphs.
data:
  control: empty
