"""Segmenting files: what becomes of each block of lines, and running that on threads or a cluster."""
