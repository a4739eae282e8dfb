"""`sgqa app`: a local page and an HTTP API. Only `page`, `api` and `server` need the extra."""
