"""Untrained models of the hub's classes, small enough to make in a moment."""

from string import ascii_lowercase

import torch

LAYERS = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 32}
PIECES = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "what", "is", "the", "?", *ascii_lowercase]
PIECES += [f"##{c}" for c in ascii_lowercase]


def _with_tokenizer(model, folder, pieces=PIECES):
    from transformers import BertTokenizerFast

    folder.mkdir(exist_ok=True)
    (folder / "vocab.txt").write_text("\n".join(pieces))
    BertTokenizerFast.from_pretrained(folder).save_pretrained(folder)
    model.save_pretrained(folder)
    return str(folder)


def bert(folder):
    from transformers import BertConfig, BertModel

    torch.manual_seed(0)
    return _with_tokenizer(BertModel(BertConfig(vocab_size=len(PIECES), initializer_range=0.3, **LAYERS)), folder)


def siglip(folder):
    from transformers import SiglipConfig, SiglipImageProcessor, SiglipModel

    torch.manual_seed(0)
    text = {"vocab_size": len(PIECES), "max_position_embeddings": 24, "bos_token_id": 2, "eos_token_id": 3, **LAYERS}
    config = SiglipConfig(text_config=text, vision_config={"image_size": 32, "patch_size": 4, **LAYERS})
    SiglipImageProcessor().save_pretrained(folder)
    return _with_tokenizer(SiglipModel(config), folder)


def detr():
    from transformers import DetrConfig, DetrForObjectDetection, ResNetConfig

    torch.manual_seed(0)
    stages = {"hidden_sizes": [16, 8], "depths": [1, 1], "out_features": ["stage1", "stage2"]}
    sizes = {"encoder_layers": 1, "decoder_layers": 1, "encoder_ffn_dim": 8, "decoder_ffn_dim": 8, "num_queries": 2}
    backbone = ResNetConfig(embedding_size=8, **stages)
    config = DetrConfig(backbone_config=backbone, id2label={0: "dog", 1: "tv"}, d_model=32, **sizes)
    return DetrForObjectDetection(config)


def save_detr(model, folder):
    from transformers import DetrImageProcessor

    model.save_pretrained(folder)
    DetrImageProcessor(size={"shortest_edge": 32, "longest_edge": 64}).save_pretrained(folder)
    return str(folder)


def blip(folder):
    from transformers import BlipConfig, BlipForQuestionAnswering, BlipImageProcessor

    torch.manual_seed(0)
    pieces, wide = [*PIECES, "yes", "no"], {"initializer_range": 0.5, **LAYERS}
    text = {"vocab_size": len(pieces), "bos_token_id": 4, "sep_token_id": 3, "eos_token_id": 3, **wide}
    config = BlipConfig(text_config=text, vision_config={"image_size": 32, "patch_size": 8, **wide})
    model = BlipForQuestionAnswering(config)
    for weight in model.parameters():
        if weight.ndim > 1:
            torch.nn.init.normal_(weight, std=0.5)
    model.text_decoder.cls.predictions.bias.data[3] = 3  # so that answers end, some sooner than others
    BlipImageProcessor(size={"height": 32, "width": 32}).save_pretrained(folder)
    return _with_tokenizer(model, folder, pieces)
