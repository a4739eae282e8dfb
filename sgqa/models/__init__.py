"""The LightningModules. Importing this defines every class that a checkpoint may name."""

from sgqa.data.noise import DetectorNoise  # noqa: F401  (checkpoints and recipes name it without its module)
from sgqa.models.answering import AnsweringModel, Output
from sgqa.models.base import Model
from sgqa.models.baselines import SGATT, Attn, Concat, ImageOnly, TextOnly
from sgqa.models.bidaf import BiDAF
from sgqa.models.blip_fusion import BlipFusion
from sgqa.models.box_model import BoxModel
from sgqa.models.captioner import Captioner, Captioning
from sgqa.models.detector import Detector
from sgqa.models.fusion import LateFusion
from sgqa.models.graph_model import GraphModel, MACModel
from sgqa.models.grounded import Grounded
from sgqa.models.hybrid import Hybrid
from sgqa.models.motifs import Motifs, RegionMotifs, Relating
from sgqa.models.reader import Reader
from sgqa.models.region_captioner import RegionCaptioner
from sgqa.models.region_detector import RegionDetector
from sgqa.models.sgmac import SGMAC
from sgqa.models.uniter import Uniter

__all__ = ["SGATT", "SGMAC", "AnsweringModel", "Attn", "BiDAF", "BlipFusion", "BoxModel", "Captioner", "Captioning",
    "Concat", "Detector", "GraphModel", "Grounded", "Hybrid", "ImageOnly", "LateFusion", "MACModel", "Model",
    "Motifs", "Output", "Reader", "RegionCaptioner", "RegionDetector", "RegionMotifs", "Relating", "TextOnly",
    "Uniter"]  # fmt: skip
