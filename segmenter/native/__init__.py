"""What the kernels stand on: compiler options, vectors, hash tables, and CPython's objects."""
