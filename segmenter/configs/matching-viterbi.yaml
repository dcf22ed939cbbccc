# Ma & Hinrichs 2015, section 6: the same features, with exact search and sentence-level CRF training.
base: matching
objective: sentence
decoder: viterbi
