"""Embedding matching (Ma & Hinrichs 2015)."""
