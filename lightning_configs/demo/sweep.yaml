# The small form for the demo world.
trainer:
  max_steps: 150
