"""The papers' experiments, their tables and plots, the bundled models, and the benchmarks."""
