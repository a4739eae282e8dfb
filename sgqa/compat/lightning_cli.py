"""Run LightningCLI on jsonargparse 5.

pytorch-lightning 2.6.6 calls `ArgumentParser.instantiate_classes`, which jsonargparse 5 renamed to `instantiate`:
https://github.com/Lightning-AI/pytorch-lightning/issues/21900
"""

from pytorch_lightning.cli import LightningArgumentParser


class ArgumentParser(LightningArgumentParser):
    """The `parser_class` for a LightningCLI without `load_from_checkpoint_support` or `save_config_callback`."""

    def instantiate_classes(self, config: object) -> object:
        return self.instantiate(config)  # type: ignore[arg-type]
