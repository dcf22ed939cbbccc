# What --init changes in the configuration of the CRF that it starts from.
epochs: 5
learning_rate: 0.2
lexicon_dropout: 0
prune: 0
fewest: 1
