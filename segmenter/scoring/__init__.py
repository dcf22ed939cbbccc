"""Scoring against a gold standard. Nothing here imports Numba."""
