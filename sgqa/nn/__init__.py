"""The layers. They take tensors, and know nothing of files or training."""

import sgqa.compat.pyg  # noqa: F401
from sgqa.nn.attention import Attention
from sgqa.nn.graph_network import EdgeUpdate, GlobalUpdate, GraphNetwork, NodeUpdate
from sgqa.nn.lstm import BiLSTM
from sgqa.nn.mac import MAC, Knowledge, Reading
from sgqa.nn.phrases import PhraseEncoder, Start
from sgqa.nn.rows import Rows
from sgqa.nn.two_way import TwoWayNetwork

__all__ = ["MAC", "Attention", "BiLSTM", "EdgeUpdate", "GlobalUpdate", "GraphNetwork", "Knowledge", "NodeUpdate",
    "PhraseEncoder", "Reading", "Rows", "Start", "TwoWayNetwork"]  # fmt: skip
