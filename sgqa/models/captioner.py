"""The second paper's first stage: a caption for each region."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn.functional import cross_entropy, layer_norm
from torch.nn.utils.rnn import pack_sequence
from torchmetrics import MeanMetric
from torchmetrics.functional.text import bleu_score

from sgqa.data.photos import Photo
from sgqa.models.base import Model, Schedule
from sgqa.models.frozen import load_resnet
from sgqa.nn.captioning import BOUNDARY, CaptionDecoder
from sgqa.text import UNKNOWN_ID, Vocab, tokenize

MOST_WORDS = 20
_REPEATABLE = ("a", "an", "the", "and", "of", "in", "on", "with")


def bleu(caption: str, reference: str) -> float:
    """Of one caption, on 1-grams and 2-grams, with the brevity penalty and no smoothing."""
    return float(bleu_score([caption], [[" ".join(tokenize(reference))]], n_gram=2))


class Captioning(Model):
    """What the captioners share: the paper's decoder, its loss and its scores. They differ in how they see a region."""

    monitor = "val/loss"
    decoder: CaptionDecoder

    def __init__(self, vocab: Vocab | str) -> None:
        super().__init__(vocab)
        self.loss = MeanMetric()
        self.repeatable = [self.vocab.word_ids[word] for word in _REPEATABLE if word in self.vocab.word_ids]

    def features(self, photos: list[Photo]) -> Tensor:
        """[photos, width] of each one's only box, through the cache."""
        raise NotImplementedError

    def features_in(self, image: Image.Image, boxes: Tensor) -> Tensor:
        """[n, width] the same for boxes [n, 4] in 0..1 of a new photo."""
        raise NotImplementedError

    def decoder_inputs(self, features: Tensor) -> tuple[Tensor, Tensor | None]:
        """The decoder's v and prior."""
        return features, None

    def word_ids(self, caption: str) -> list[int]:
        return [self.vocab.word_ids.get(word, UNKNOWN_ID) for word in tokenize(caption)[:MOST_WORDS]]

    def word_losses(self, features: Tensor, captions: Sequence[str]) -> Tensor:
        shifted = [torch.tensor([[BOUNDARY, *row], [*row, BOUNDARY]]).T for row in map(self.word_ids, captions)]
        pairs = pack_sequence([words.to(features.device) for words in shifted], enforce_sorted=False)
        v, prior = self.decoder_inputs(features)
        logits = self.decoder(v, pairs._replace(data=pairs.data[:, 0]), prior)
        return cross_entropy(logits, pairs.data[:, 1], reduction="none")

    def write(self, features: Tensor) -> list[str]:
        """A caption for each region, taken alone."""
        return self.texts(self.decoder.greedy(features, MOST_WORDS, repeatable=self.repeatable))

    def passage(self, features: Tensor) -> list[str]:
        """A caption for each region of one photo."""
        return self.write(features)

    def texts(self, rows: Tensor) -> list[str]:
        return [" ".join(self.vocab.words[word] for word in row if word != BOUNDARY) for row in rows.tolist()]

    def training_step(self, photos: list[Photo], batch_idx: int) -> Tensor:
        loss = self.word_losses(self.features(photos), [photo.captions[0] for photo in photos]).mean()
        self.log_loss(loss)
        return loss

    def on_validation_start(self) -> None:
        self._written: list[dict[str, Any]] = []

    def validation_step(self, photos: list[Photo], batch_idx: int) -> None:
        v, references = self.features(photos), [photo.captions[0] for photo in photos]
        self.loss.update(self.word_losses(v, references))
        if self.trainer.state.fn != "fit":  # decoding is slow, and training validates often
            for photo, caption, reference in zip(photos, self.write(v), references):
                row = {"image": Path(photo.path).stem, "reference": reference, "caption": caption}
                self._written.append(row | {"bleu": bleu(caption, reference)})

    def on_validation_epoch_end(self) -> None:
        values: dict[str, Any] = {"loss": self.loss.compute()}
        self.loss.reset()
        if rows := self.gathered(self._written):
            values["bleu"] = sum(row["bleu"] for row in rows) / len(rows)
        self.results = {"captions.json": rows} if rows else {}
        self.log_scores(values)


class Captioner(Captioning):
    """A frozen ResNet's 1,000 outputs for the crop, and an LSTM that writes the caption.

    Args:
        vocab: The DataModule's `vocab`.
        depth: Which ResNet. The paper pairs 18, 50 and 101 with 1, 2 and 3 layers.
        layers: Of the LSTM.
        pretrained: The ResNet's weights: a hub repository or a file. "auto" is timm's; null is none.
        crop_size: The side of the square that a region is squashed to.
        width: Of the LSTM.
        word_width: Of the word vectors.
        feedback: Give the first layer the top layer's last output, as equation 3 has it.
        lr: Adam's rate.
        weight_decay: Decoupled decay of the matrices.
        schedule: "linear" and "cosine" warm up, then fall to zero at the last step.
    """

    training_settings = (*Model.training_settings, "pretrained")
    pixel_epochs = 1

    def __init__(
        self,
        vocab: Vocab | str,
        depth: Literal[18, 34, 50, 101] = 101,
        layers: int = 3,
        pretrained: str | None = "auto",
        crop_size: int = 224,
        width: int = 1000,
        word_width: int = 300,
        feedback: bool = True,
        lr: float = 1e-4,
        weight_decay: float = 0.0,
        schedule: Schedule = "constant",
    ) -> None:
        from torchvision.models import get_model

        super().__init__(vocab)
        self.resnet = get_model(f"resnet{depth}").requires_grad_(False).eval()
        self.decoder = CaptionDecoder(len(self.vocab.words), 1000, word_width, width, layers, feedback)
        load_resnet(self.resnet, depth, pretrained)
        self.hparams["pretrained"] = None  # a checkpoint holds the weights themselves

    def crops(self, regions: Sequence[tuple[Image.Image, Sequence[float]]]) -> Tensor:
        """[regions, 3, side, side] from images and boxes in 0..1, normalised as for ImageNet."""
        side = (self.hparams["crop_size"],) * 2
        boxes = (tuple(np.clip(box, 0, 1) * np.tile(image.size, 2)) for image, box in regions)
        crops = [image.resize(side, Image.Resampling.BILINEAR, box) for (image, _), box in zip(regions, boxes)]
        x = torch.from_numpy(np.array(crops)).to(self.device) / 255
        return ((x - x.new_tensor([0.485, 0.456, 0.406])) / x.new_tensor([0.229, 0.224, 0.225])).permute(0, 3, 1, 2)

    def look(self, regions: Sequence[tuple[Image.Image, Sequence[float]]]) -> Tensor:
        """[regions, 1000], standardised: the raw outputs would saturate the LSTM."""
        return layer_norm(torch.cat([self.resnet(crops) for crops in self.crops(regions).split(8)]), [1000])

    def features(self, photos: list[Photo]) -> Tensor:
        boxes = [photo.boxes[0].tolist() for photo in photos]
        keys = [f"{photo.version} {box} {self.hparams['crop_size']}" for photo, box in zip(photos, boxes)]
        vectors = self.cache.get(self.resnet, keys, lambda new: self.look([(photos[i].image(), boxes[i]) for i in new]))
        return torch.stack(vectors).to(self.device)

    def features_in(self, image: Image.Image, boxes: Tensor) -> Tensor:
        return self.look([(image, box) for box in boxes.tolist()])
