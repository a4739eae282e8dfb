"""From files to batches: stores, graph transforms, curricula and the DataModule."""
