"""Hide a deprecation warning that Lightning triggers in every run, and that users cannot act on.

pytorch-lightning 2.6.6 constructs torch's deprecated `LeafSpec` in pytorch_lightning/utilities/_pytree.py.
"""

import warnings

warnings.filterwarnings("ignore", ".*LeafSpec", FutureWarning, r"pytorch_lightning\.utilities\._pytree")
