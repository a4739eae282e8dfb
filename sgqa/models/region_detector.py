"""Stage one of the shipped generator: small heads on frozen, pretrained backbones."""

from collections.abc import Iterable, Sequence

import torch
from PIL import Image
from torch import Tensor
from torch.nn.functional import normalize

from sgqa.data.photos import LabelSet, Photo
from sgqa.exact.grounding.nouns import PERSON, Nouns
from sgqa.exact.words import label_words
from sgqa.models.base import Schedule
from sgqa.models.box_model import BoxModel, truth
from sgqa.models.frozen import FeatureCache
from sgqa.nn.backbones import ENCODER, PROPOSER, Backbones, LabelReader, shared_backbones
from sgqa.nn.regions import Proposed, RegionNetwork
from sgqa.questions.lexicon import Lexicon


class RegionDetector(BoxModel):
    """Finds, names and describes objects, on SigLIP's and DETR's features. A checkpoint names them, and holds neither.

    Args:
        vocab: The DataModule's `vocab`.
        encoder: A SigLIP on the hub, or its folder.
        proposer: Likewise a DETR.
        sizes: Of their outputs. A checkpoint supplies them.
        channels: Width of the layers that propose boxes.
        hidden_width: Width of a box's hidden vector.
        noise: Dropout in both.
        exhaustive: Every object that is to be found has a box, so anything else that DETR finds is background.
        lr: AdamW's peak rate.
        weight_decay: Decoupled decay of the matrices.
        schedule: "linear" and "cosine" warm up, then fall to zero at the last step.
    """

    training_settings = (*BoxModel.training_settings, "noise", "exhaustive")
    unfiltered = False

    def __init__(
        self,
        vocab: LabelSet | str,
        encoder: str = ENCODER,
        proposer: str = PROPOSER,
        sizes: list[int] | None = None,
        channels: int = 128,
        hidden_width: int = 384,
        noise: float = 0.3,
        exhaustive: bool = False,
        lr: float = 2e-3,
        weight_decay: float = 0.5,
        schedule: Schedule = "cosine",
    ) -> None:
        super().__init__(vocab)
        self.hparams["sizes"] = sizes or self._measured()
        counts = len(self.vocab.names), len(self.vocab.attributes)
        self.detector = RegionNetwork(self.backbones, self.hparams["sizes"], *counts, channels, hidden_width, noise)
        self.detector.fits, self.detector.kin = kinship(self.vocab.names)
        self.box_width = hidden_width + self.hparams["sizes"][0]
        if not sizes:
            self.detector.labels = as_text(self.vocab, encoder)

    def backbones(self) -> Backbones:
        return shared_backbones(self.hparams["encoder"], self.hparams["proposer"], self.device)

    def _measured(self) -> list[int]:
        look = self.backbones()([Image.new("RGB", (1, 1))])
        return [part.shape[-1] for part in (look.patches, look.detail, look.classes)]

    def look(self, images: list[Image.Image]) -> Proposed:
        return self.detector.propose(self.backbones()(images))

    def look_each(self, images: Sequence[Image.Image]) -> list[Proposed]:
        return list(map(self.look(list(images)).of, range(len(images))))

    def look_at(self, photos: list[Photo]) -> Proposed:
        return self.detector.propose(self.cache.look(self.backbones(), photos))

    def setup(self, stage: str) -> None:
        super().setup(stage)
        if self.trainer.strategy.root_device.type == "cpu":
            self.pixel_epochs = 1

    def extractor(self) -> str:
        return f"{self.hparams['encoder']} regions"

    def exported(self, features: Tensor) -> Tensor:
        """SigLIP's vectors, which are the same whichever head found the boxes."""
        return features[:, self.hparams["hidden_width"] :]

    def on_fit_start(self) -> None:
        super().on_fit_start()
        if (self.detector.plausible == 1).all():
            self.detector.plausible.copy_(plausibility(self.vocab, self.trainer.datamodule.labelled()))  # type: ignore

    def training_step(self, photos: list[Photo], batch_idx: int) -> Tensor:
        losses = self.detector.losses(self.look_at(photos), *truth(photos), self.hparams["exhaustive"])
        return self.log_losses(losses, len(photos))


def as_text(labels: LabelSet, encoder: str) -> Tensor:
    """[names + attributes, width] unit vectors, without what all names or all attributes have in common."""
    reader, texts = LabelReader(encoder), [f"a photo of {label}" for label in labels.names + labels.attributes]
    vectors = normalize(torch.stack(FeatureCache().get(reader, texts, lambda new: reader([texts[i] for i in new]))))
    return torch.cat([normalize(part - part.mean(0)) for part in vectors.tensor_split([len(labels.names)])])


def plausibility(labels: LabelSet, graphs: Iterable[tuple[Tensor, ...]]) -> Tensor:
    """[names, attributes] under 1 where an attribute is much rarer for a name than for objects at large."""
    counts, nouns = torch.zeros(len(labels.names), len(labels.attributes)), Nouns(Lexicon.load())
    for names, attributes, _ in graphs:
        counts.index_add_(0, names - 1, attributes)
    usual = (counts.sum(0) + 1) / (counts.sum() + len(labels.attributes))
    lift = (counts / usual + 3) / (counts.sum(1, keepdim=True) + 3)  # 1 for a name that was never described
    # A person's colour would be that of their clothes, and would read as that of their skin.
    skin = torch.tensor([bool(nouns.sorts(name) & {PERSON, "face", "arm", "hand"}) for name in labels.names])
    colour = torch.tensor(["color" in nouns.kinds(a) and a not in ("blond", "brunette") for a in labels.attributes])
    return (lift / 0.15).clamp(max=1) * ~(skin[:, None] & colour)


def kinship(names: tuple[str, ...]) -> tuple[Tensor, Tensor]:
    """`RegionNetwork`'s `fits` and `kin`, from the lexicon."""
    nouns, numbers = Nouns(Lexicon.load()), dict[str, list[int]]()
    for i, name in enumerate(names):
        numbers.setdefault(nouns.label_key(label_words(name)), []).append(i)
    fits = torch.eye(len(names), dtype=torch.bool)
    pairs = [(i, j) for i, name in enumerate(names) for key in nouns.sorts(name) for j in numbers.get(key, ())]
    fits[*torch.tensor(pairs, dtype=torch.long).view(-1, 2).T] = True
    people = torch.tensor([PERSON in nouns.sorts(name) for name in names])
    return fits, fits | fits.T | (people[:, None] & people)
