"""The shipped recipes, installed as `sgqa.configs`."""
