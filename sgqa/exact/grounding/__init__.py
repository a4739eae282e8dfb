"""From a query's words to the nodes and edges that they fit, by labels and by boxes."""
