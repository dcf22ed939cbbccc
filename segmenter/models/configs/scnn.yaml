# Liu et al. 2016: a semi-CRF that composes a segment from a filter of width 2 and max-pooling.
base: nn-labeler
output: segments
composer: scnn
