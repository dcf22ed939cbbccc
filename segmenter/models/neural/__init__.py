"""The neural models of Liu et al. 2016, with their gradients written by hand."""
