# Liu et al. 2016: a semi-CRF that composes a segment from a bi-LSTM over its units.
base: nn-labeler
output: segments
composer: srnn
