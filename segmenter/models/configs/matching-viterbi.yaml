# Ma & Hinrichs 2015, section 6: the same features, with exact search and sentence-level CRF training.
base: matching
objective: sentence
decoder: viterbi

# One step sums a whole paragraph's gradients, and diverges at the greedy model's values.
learning_rate: 0.04
initial_range: 0.03
