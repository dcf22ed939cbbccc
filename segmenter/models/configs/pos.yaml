# Parts of speech: the sparse CRF over words. `listed` is the tag that --lexicon gives a word, or its affix.
kind: pos

templates:
  word[0]: [-2, -1, 0, 1, 2]
  word[0] word[1]: [-1, 0]
  prefix1[0]: [-1, 0, 1]
  suffix1[0]: [-1, 0, 1]
  prefix2[0]: [0]
  suffix2[0]: [0]
  prefix1[0] length[0]: [0]
  suffix1[0] length[0]: [0]
  length[0] shape[0]: [-1, 0, 1]
  listed[0]: [-2, -1, 0, 1, 2]
  listed[0] listed[1]: [-1, 0]
  listed.prefix1[0] listed.suffix1[0] length[0]: [0]
  listed[0] listed.suffix2[0] length[0]: [0]
fold: [width, digits, letters]

epochs: 6
learning_rate: 0.4
margin: 3
dropout: 0.15
lexicon_dropout: 0
prune: 0.1
