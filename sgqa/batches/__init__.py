"""The tensors that models read, each with the function that builds it. A model's `collate` chooses among them.

B: examples, T: words of the longest question, N: nodes, E: edges, A: attributes.
"""
