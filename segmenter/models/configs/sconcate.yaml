# Liu et al. 2016: a semi-CRF that composes a segment from its units, concatenated.
base: nn-labeler
output: segments
composer: sconcate
