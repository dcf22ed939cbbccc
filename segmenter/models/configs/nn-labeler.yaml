# Liu et al. 2016: a bi-LSTM that tags each unit on its own. The other neural models start from this
# file, and the sizes are those of the paper's Table 1.
kind: neural
output: softmax       # or 'chain' for a CRF, or 'segments' for a semi-CRF
decoder: viterbi      # over the tags that may follow each other; the paper takes each unit's best 'alone'
composer: sconcate    # for 'segments': srnn, scnn or sconcate

inputs: {char: 32}    # tuned embeddings, by column; --vectors adds fixed ones
bigram_vectors: false # also look up pairs of characters in --vectors
cased_vectors: false  # look a token up as it is written, before trying lower case with digits as 0
spelling_size: 0      # of a bi-LSTM over each token's letters, if any
fold: [width, digits, letters]
unit_size: 100
hidden_size: 100
layers: 1

longest: 10           # units in a segment
composed_size: 64
length_size: 4
label_size: 20
segment_size: 100
tune_segments: false  # fine-tune the vectors of --segment-vectors
random_segments: 0    # without those: give the training segments random vectors of this size
hide_segments: 0.6    # the chance of hiding a segment from the only tenth of the corpus that has it

# The paper's training is: optimiser=sgd learning_rate=0.1 batch_units=1 dropout=0 epochs=30
optimiser: adam       # its rate falls linearly to zero; that of 'sgd' is divided by 1 + 0.1 epochs
learning_rate: 0.006
batch_units: 600
dropout: 0.05
rare_dropout: 0.2     # the chance that an input seen once is shown as unknown
lexicon_dropout: 0    # the chance that a sentence is shown no lexicon columns
clip: 5
epochs: 4
patience: 5           # stop after so many epochs with no better development F

# Case, affixes and parts of speech make up for having little English raw text. A size of 0 drops one.
ner:
  inputs: {word: 32, shape: 12, prefix3: 12, suffix2: 12, suffix3: 12, pos: 12}
  fold: []
  batch_units: 500
  learning_rate: 0.005
  dropout: 0.4
  rare_dropout: 0.5
  epochs: 12
