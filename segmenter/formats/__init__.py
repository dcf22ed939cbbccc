"""Reading and writing files. Nothing here imports Numba, or sees weights as more than arrays."""
