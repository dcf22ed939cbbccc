# Ma & Hinrichs 2015: greedy embedding matching. The values are those of the paper's Table 7.
kind: matching

# Features, by their offset from the target character. A bigram's offset is its first character's.
unigrams: [-2, -1, 0, 1, 2]
bigrams: [-2, -1, 0, 1]
actions: [-2, -1]
action_bigram: false  # the previous action joined to the bigram (-1, 0); only the authors' program has it
fold: [width]

dimensions: 50
own_share: 0.08       # this share of the characters, commonest first, is matched without the generic actions
generic: averaged     # the generic actions train inside that average, or 'apart' at every character

objective: character  # or 'sentence', which trains a CRF
decoder: greedy       # or 'viterbi'
history: predicted    # or 'gold': the earlier actions that the objective 'character' is shown
epochs: 10
learning_rate: 0.1
decay: run            # the rate falls linearly to zero over the 'run', or over each 'epoch'
l2: 0.001
initial_range: 0.1    # the paper gives none; chosen on the development split
