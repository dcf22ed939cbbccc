# Liu et al. 2016: a chain CRF over the bi-LSTM.
base: nn-labeler
output: chain
