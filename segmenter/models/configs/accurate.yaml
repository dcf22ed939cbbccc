# Our most accurate model: the bi-LSTM CRF, which also reads bigrams and what the lexicons say of each
# character. It gains most with --lexicon and --vectors.
base: nn-crf

inputs:
  char: 32
  bigram: 32
  own.start: 6
  own.end: 6
  own.cover: 6
  outside.start: 6
  outside.end: 6
  outside.cover: 6

members: 3            # networks that learn apart and add their scores; each costs as much time again

dropout: 0.2
rare_dropout: 0.5
lexicon_dropout: 0.25
epochs: 2             # on PKU, more overfit; a small corpus wants more

# Entities are rarer than word boundaries, so they take longer to learn, and overfit sooner.
ner_characters: {unit_size: 192, hidden_size: 128, dropout: 0.35, lexicon_dropout: 0.1, learning_rate: 0.004, epochs: 5}
