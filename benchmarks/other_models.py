"""The image and caption models at the papers' sizes, against plain versions."""

import itertools
import json

import torch
from torch.nn.functional import cross_entropy, layer_norm
from torch.nn.utils.rnn import pad_sequence
from torch_geometric.utils import to_dense_batch

from benchmarks.clock import rate, rate_over_five_epochs
from benchmarks.measure import Row, median_seconds
from benchmarks.plain_captions import plain_caption_logits, plain_start_logits
from sgqa import GQADataModule, open_features
from sgqa.data.photos import LabelSet, PhotoDataModule, RegionDataModule
from sgqa.data.transforms import ReadingOrder
from sgqa.formats.graphs import write_records
from sgqa.formats.images import open_image
from sgqa.models.answering import Output
from sgqa.models.baselines import Attn
from sgqa.models.bidaf import BiDAF, Spans
from sgqa.models.captioner import Captioner
from sgqa.models.motifs import Motifs
from sgqa.models.uniter import Uniter
from sgqa.text import UNKNOWN_ID, tokenize


def _ready(model):
    model.donor = None  # random weights take as long
    return model


def _questions(options, count, batch_size, **settings):
    """`count` distinct English questions whose images have features."""
    records = json.loads((options.root / "train_balanced_questions.json").read_bytes())
    images = open_features(options.root / "objects").images
    distinct = {q["question"]: (key, q) for key, q in records.items() if q["imageId"] in images}
    write_records(options.scratch / "some.json", itertools.islice(distinct.values(), count))
    return GQADataModule(options.root, options.scratch / "some.json", batch_size=batch_size, **settings)


class PlainAttn(Attn):
    """BERT on padded questions at every step, and every region projected."""

    def forward(self, inputs):
        (vectors, _, example), (ids, mask) = inputs[0], self.bert.tokens(inputs[1])
        tokens = self.bert.model(ids, mask).last_hidden_state
        q = self.attention.query((tokens * mask[..., None]).sum(1) / mask.sum(1, keepdim=True))
        regions, real = to_dense_batch(vectors, example)
        k = self.attention.key(regions)
        a = ((k @ q[..., None]) / q.shape[1] ** 0.5).masked_fill(~real[..., None], -1e30).softmax(1)
        return Output(self.classifier(self.attention.output(torch.cat([(a * k).sum(1), q], 1)).relu()))


def baselines(options):
    data = _questions(options, 128, 128)
    ours, plain = (rate_over_five_epochs(kind(data.vocab), datamodule=data) for kind in (Attn, PlainAttn))
    yield Row("ATTN on BERT-base, five epochs", "questions/s", ours, plain)


class PlainUniter(Uniter):
    """transformers' encoder on the padded question and 100 padded regions."""

    def forward(self, inputs):
        regions, bert, (ids, mask) = inputs[0], self.uniter.model, self.uniter.tokens(inputs[1])
        (vectors, real), (boxes, _) = (to_dense_batch(x, regions.example, max_num_nodes=100) for x in regions[:2])
        regions = regions._replace(vectors=vectors.flatten(0, 1), boxes=boxes.flatten(0, 1))
        seen = bert.img_embeddings(regions, bert.embeddings.token_type_embeddings.weight[1]).unflatten(0, real.shape)
        hidden = bert.encoder(
            torch.cat([bert.embeddings(ids), seen], 1), -1e4 * ~torch.cat([mask, real], 1)[:, None, None]
        )
        return Output(self.classifier(self.head(bert.pooler(hidden.last_hidden_state))))


def uniter(options):
    data = _questions(options, 48, 16)
    ours, plain = (rate("fit", kind(data.vocab), 3, 1, datamodule=data) for kind in (Uniter, PlainUniter))
    yield Row("UNITER-base training, 36 regions, batch 16", "questions/s", ours, plain)


class PlainMotifs(Motifs):
    """The usual design: the backbone at every step, and the full box head on each ordered pair's union."""

    def __init__(self, vocab, **settings):
        super().__init__(vocab, **settings)
        box = self.hparams["box_width"]
        self.union = torch.nn.Sequential(
            type(self.detector.rcnn.roi_heads.box_head)(256 * 49, box), torch.nn.Linear(box, self.hparams["width"])
        )

    def frozen_features(self, photo, detected=False):
        seen = self.look([open_image(photo.path)])
        return photo.boxes, self.detector.box_features(seen, [photo.boxes]), seen

    def relation_logits(self, context, names, boxes, seen, pairs):
        a, b = boxes[pairs]
        unions = torch.cat([torch.minimum(a, b)[:, :2], torch.maximum(a, b)[:, 2:]], 1) * seen.scale[0]
        pooled = self.detector.rcnn.roi_heads.box_roi_pool(seen.pyramid, [unions], seen.images.image_sizes)
        return (self.head.relations(context, self.union(pooled), boxes, pairs) + self.frequency(*names[pairs]))[:, None]


def relations(options):
    data = PhotoDataModule(options.root, most_images=8)
    own = data.vocab  # filled out to GQA's numbers of labels
    data.vocab = LabelSet(
        *((*kind, *map(str, range(size - len(kind)))) for kind, size in zip(vars(own).values(), data.most_labels))
    )
    models = [_ready(kind(data.vocab)) for kind in (Motifs, PlainMotifs)]
    for model in models:
        model.detector.rcnn.backbone.body.conv1.weight.data *= 1e-3  # keeps random weights from overflowing
    yield Row(
        "Motifs training, five epochs", "images/s", *(rate_over_five_epochs(model, datamodule=data) for model in models)
    )

    photos, corners = list(data.dataset("train"))[:2], torch.rand(80, 2) / 2
    boxes = torch.cat([corners, corners + 0.05 + torch.rand(80, 2) * 0.45], 1)

    @torch.inference_mode()
    def generate(model, photo):
        seen = model.look([open_image(photo.path)])
        model.detector.detect(seen)  # paid for, but random weights find nothing: 80 boxes stand in
        if isinstance(model, PlainMotifs):
            return model.relate(*model.frozen_features(photo._replace(boxes=boxes)))
        return model.relate(boxes, model.detector.box_features(seen, [boxes]), model.detector.coarse_map(seen))

    seconds = (
        median_seconds(lambda photo, model=model: generate(model.cpu().eval(), photo), photos) for model in models
    )
    yield Row("A graph of 80 objects with Motifs, detector included", "s", *seconds)


class PlainCaptioner(Captioner):
    """The ResNet at every step, and padded captions."""

    def training_step(self, photos, batch_idx):
        v = layer_norm(
            self.resnet(self.crops([(open_image(p.path), p.boxes[0].tolist()) for p in photos]).contiguous()), [1000]
        )
        rows = [
            [0, *(self.vocab.word_ids.get(word, UNKNOWN_ID) for word in tokenize(p.captions[0])), 0] for p in photos
        ]
        words = pad_sequence(list(map(torch.tensor, rows)), batch_first=True, padding_value=-100).to(self.device)
        return cross_entropy(plain_caption_logits(self.decoder, v, words[:, :-1].clamp(min=0)).mT, words[:, 1:])


def captioner(options):
    data = RegionDataModule(regions_per_image=8, root=options.root, most_images=4, batch_size=32)
    vocab = data.vocab.extended(map(str, range(10_000)), [])
    ours, plain = (
        rate_over_five_epochs(kind(vocab, pretrained=None), datamodule=data) for kind in (Captioner, PlainCaptioner)
    )
    yield Row("Captioner training (ResNet-101, 10,000 words), five epochs", "regions/s", ours, plain)


class PlainBiDAF(BiDAF):
    def spans(self, passages):
        start = plain_start_logits(self, passages).log_softmax(1)[..., None]
        return Spans(start, start.new_zeros(*passages.passage.shape, passages.question.shape[1]))  # gives no evidence


def bidaf(options):
    # About 60 of each 100 have their answer in the passage, which is the paper's batch.
    data = _questions(options, 200, 100, transforms=[ReadingOrder()])
    ours, plain = (rate_over_five_epochs(kind(data.vocab), datamodule=data) for kind in (BiDAF, PlainBiDAF))
    yield Row("BiDAF training, five epochs", "questions/s", ours, plain)
