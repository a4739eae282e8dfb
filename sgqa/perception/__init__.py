"""From a photo to a scored scene graph and region features."""

from sgqa.perception.pipeline import Perception
from sgqa.perception.sight import Perceiver, Sight

__all__ = ["Perceiver", "Perception", "Sight"]
