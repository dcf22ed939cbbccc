"""Pre-training embeddings on raw text."""
