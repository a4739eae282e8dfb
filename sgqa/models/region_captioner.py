"""The second paper's captioner, on the pretrained features that the generator reads."""

from collections import Counter
from itertools import groupby

import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn.functional import normalize

from sgqa.data.photos import LabelSet, Photo
from sgqa.models.base import Model, Schedule
from sgqa.models.captioner import MOST_WORDS, Captioning
from sgqa.models.region_detector import RegionDetector, as_text
from sgqa.nn.backbones import ENCODER, PROPOSER, Backbones, Look, shared_backbones
from sgqa.nn.captioning import BOUNDARY, CaptionDecoder
from sgqa.nn.regions import box_clues
from sgqa.text import Vocab


class RegionCaptioner(Captioning):
    """The paper's LSTM on SigLIP's and DETR's features of a box. A checkpoint names them, and holds neither.

    Each word starts from how common it is, and from how like the box SigLIP finds it, so a few examples teach it.

    Args:
        vocab: The DataModule's `vocab`.
        encoder: A SigLIP on the hub, or its folder.
        proposer: Likewise a DETR.
        sizes: Of SigLIP's vector for a box, and of its other features. A checkpoint supplies them.
        layers: Of the LSTM.
        width: Of the LSTM, and of a box's vector.
        word_width: Of the word vectors.
        dropout: On a box's vector.
        rarity: In writing, a word's chance is divided by this power of its count, so that rare words get said.
        detail: Added to the first word's logit if more usually follow it: "red car", rather than "car".
        variety: Taken from the logit of a word that the photo's earlier captions have.
        lr: AdamW's peak rate.
        weight_decay: Decoupled decay of the matrices.
        schedule: "linear" and "cosine" warm up, then fall to zero at the last step.
    """

    training_settings = (*Captioning.training_settings, "dropout", "rarity", "detail", "variety")
    meanings: Tensor  # [words, SigLIP's width] their vectors as text
    counts: Tensor  # [words] in the training captions, plus one
    continued: Tensor  # [words] how often it is not the last word
    mean: Tensor  # of the training regions' features
    spread: Tensor  # of those other than SigLIP's vector

    def __init__(
        self,
        vocab: Vocab | str,
        encoder: str = ENCODER,
        proposer: str = PROPOSER,
        sizes: list[int] | None = None,
        layers: int = 1,
        width: int = 256,
        word_width: int = 32,
        dropout: float = 0.4,
        rarity: float = 0.3,
        detail: float = 1.0,
        variety: float = 2.0,
        lr: float = 4e-3,
        weight_decay: float = 0.5,
        schedule: Schedule = "cosine",
    ) -> None:
        super().__init__(vocab)
        self.hparams["sizes"] = sizes or self._measured()
        (meaning_width, others), words = self.hparams["sizes"], self.vocab.words
        self.hidden = nn.Sequential(nn.Linear(others, width), nn.LayerNorm(width), nn.GELU(), nn.Dropout(dropout))
        self.decoder = CaptionDecoder(len(words), width, word_width, width, layers, feedback=True)
        self.sharpness = nn.Parameter(torch.tensor(3.0))
        self.register_buffer("meanings", torch.zeros(len(words), meaning_width))
        self.register_buffer("counts", torch.ones(len(words)))
        self.register_buffer("continued", torch.zeros(len(words)))
        self.register_buffer("mean", torch.zeros(meaning_width + others))
        self.register_buffer("spread", torch.ones(others))
        if not sizes:
            marks = len(Vocab().words)  # the boundary and "unknown" mean nothing
            self.meanings[marks:] = as_text(LabelSet(tuple(words[marks:]), (), ()), encoder)

    def backbones(self) -> Backbones:
        return shared_backbones(self.hparams["encoder"], self.hparams["proposer"], self.device)

    def sees_as(self, other: Model) -> bool:
        return isinstance(other, RegionDetector) and other.backbones() is self.backbones()

    def _measured(self) -> list[int]:
        look = self.backbones()([Image.new("RGB", (1, 1))])
        width = look.patches.shape[-1]
        return [width, self.features_of(look, torch.tensor([[0.0, 0, 1, 1]])).shape[1] - width]

    def features_of(self, look: Look, boxes: Tensor) -> Tensor:
        """[n, sum of the sizes] for boxes in the one photo of `look`."""
        backbones, look, boxes = self.backbones(), look.of(0), boxes.to(self.device).clamp(0, 1)
        means = backbones.means(look.patches, boxes)
        return torch.cat([backbones.embed(means), means, box_clues(look, boxes)], 1)

    def features_in(self, image: Image.Image, boxes: Tensor) -> Tensor:
        return self.features_of(self.backbones()([image]), boxes)

    def features(self, photos: list[Photo]) -> Tensor:
        def compute(new: list[int]) -> Tensor:
            groups = (list(group) for _, group in groupby((photos[i] for i in new), lambda photo: photo.path))
            looks = ((self.cache.look(self.backbones(), g[:1]), torch.cat([p.boxes for p in g])) for g in groups)
            return torch.cat([self.features_of(*pair) for pair in looks])

        keys = [f"{photo.version} {photo.boxes[0].tolist()}" for photo in photos]
        return torch.stack(self.cache.get(self.backbones(), keys, compute)).to(self.device)

    def on_fit_start(self) -> None:
        """Count the words and measure the features. In this order, each photo is read once for all its regions."""
        super().on_fit_start()
        if self.counts[BOUNDARY] > 1:  # the weights depend on the figures that they were trained with
            return
        sums, counts, continued = torch.zeros(2, len(self.mean), dtype=torch.float64), Counter[int](), Counter[int]()
        dataset = self.trainer.datamodule.dataset("train")  # type: ignore[attr-defined]
        for number, (_, group) in enumerate(groupby(dataset, lambda photo: photo.path)):
            photos = list(group)
            if number % self.trainer.world_size == self.global_rank:
                with self.trainer.precision_plugin.forward_context():  # each precision has its own cache
                    features = self.features(photos).cpu().double()
                sums += torch.stack([features, features**2]).sum(1)
            for words in (self.word_ids(photo.captions[0]) for photo in photos):
                counts.update([*words, BOUNDARY])
                continued.update(words[:-1])
        for buffer, counter in ((self.counts, counts), (self.continued, continued)):
            buffer += buffer.new_tensor([counter[word] for word in range(len(buffer))])
        mean, square = torch.stack(self.gathered([sums])).sum(0) / len(dataset)
        self.mean.copy_(mean)
        self.spread.copy_((square - mean**2 + 3e-3).sqrt()[-len(self.spread) :])

    def decoder_inputs(self, features: Tensor) -> tuple[Tensor, Tensor]:
        vector, others = (features - self.mean).split(self.hparams["sizes"], 1)
        likeness = self.sharpness.exp() * normalize(vector, dim=1) @ self.meanings.T
        return self.hidden(others / self.spread), likeness + self.counts.log()

    def _words(self, v: Tensor, prior: Tensor) -> Tensor:
        rare = (self.counts.mean() / self.counts).log()
        rare[BOUNDARY] = 0
        prior, leading = prior + self.hparams["rarity"] * rare, self.continued / self.counts
        unfinished = self.continued > 0.9 * (self.counts - 1)  # "wooden" is no caption
        return self.decoder.greedy(v, MOST_WORDS, prior, self.hparams["detail"] * leading, self.repeatable, unfinished)

    def write(self, features: Tensor) -> list[str]:
        return self.texts(self._words(*self.decoder_inputs(features)))

    def passage(self, features: Tensor) -> list[str]:
        """A word that was said already tells a reader nothing, so a later region's close second choice is taken."""
        said, captions = torch.zeros_like(self.counts), []
        for v, prior in zip(*self.decoder_inputs(features)):
            words = self._words(v[None], prior - self.hparams["variety"] * said)
            said[words[0]], said[[BOUNDARY, *self.repeatable]] = 1, 0
            captions += self.texts(words)
        return captions
