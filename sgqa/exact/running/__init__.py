"""Executing a query on every graph of a collection at once, and putting it into words."""
