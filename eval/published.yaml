# Figures quoted from the two papers. Scores are percentages.

ma:
  table2:
    word_types: {pku: 55000, msr: 88000}
    words: {pku: 1100000, msr: 2400000}
    character_types: {pku: 5000, msr: 5000}
    characters: {pku: 1800000, msr: 4100000}
  table3:  # P, R, F and OOV recall. A dagger marks outside resources.
    Zheng et al. 2013: {pku: [92.8, 92.0, 92.4, 63.3], msr: [92.9, 93.6, 93.3, 55.7]}
    Zheng et al. 2013, pre-trained †: {pku: [93.5, 92.2, 92.8, 69.0], msr: [94.2, 93.7, 93.9, 64.1]}
    Mansur et al. 2013: {pku: [93.6, 92.8, 93.2, 57.9], msr: [92.3, 92.2, 92.2, 53.7]}
    Mansur et al. 2013, pre-trained †: {pku: [94.0, 93.9, 94.0, 69.5], msr: [93.1, 93.1, 93.1, 59.7]}
    Pei et al. 2014: {pku: [93.7, 93.4, 93.5, 64.2], msr: [94.6, 94.2, 94.4, 61.4]}
    Pei et al. 2014, pre-trained †: {pku: [94.4, 93.6, 94.0, 69.0], msr: [95.2, 94.6, 94.9, 64.8]}
    Pei et al. 2014, with bigrams †: {pku: [null, null, 95.2, null], msr: [null, null, 97.2, null]}
    Ma & Hinrichs 2015: {pku: [95.5, 94.6, 95.1, 76.0], msr: [96.6, 96.5, 96.6, 87.2]}
  table4:  # F, and the half-width of its interval
    Pei et al. 2014: {pku: [93.5, 0.15], msr: [94.4, 0.14]}
    Ma & Hinrichs 2015: {pku: [95.1, 0.13], msr: [96.6, 0.11]}
  table5:
    Best closed entry of 2005: {pku: 95.0, msr: 96.4}
    Zhang et al. 2006: {pku: 95.1, msr: 97.1}
    Zhang & Clark 2007: {pku: 94.5, msr: 97.2}
    Wang et al. 2012: {pku: 94.1, msr: 97.2}
    Sun et al. 2009: {pku: 95.2, msr: 97.3}
    Sun et al. 2012: {pku: 95.4, msr: 97.4}
    Zhang et al. 2013 †: {pku: 96.1, msr: 97.4}
    Ma & Hinrichs 2015: {pku: 95.1, msr: 96.6}
  table6:  # the row, our run, and the paper's F
    - [all features, matching, 95.1]
    - [without actions, matching-no-action, 94.6]
    - [without unigrams, matching-no-unigram, 94.8]
    - [without bigrams, matching-no-bigram, 94.4]
    - [unigrams and bigrams (the same as without actions), matching-no-action, 94.6]
    - [only actions, matching-only-action, 93.3]
    - [only unigrams, matching-only-unigram, 92.1]
    - [only bigrams, matching-only-bigram, 94.2]
    - ["only actions, with the twelfth feature of the authors' program", matching-only-action-12, null]
  analysis:
    - [as published, matching, 95.1]
    - [embeddings of 30, matching-size-30, worse]
    - [embeddings of 100, matching-size-100, worse]
    - [a window of 3, matching-window-3, comparable]
    - [learning rate 0.04, matching-rate-0.04, very similar]
    - [learning rate 0.07, matching-rate-0.07, very similar]
    - [learning rate 0.15, matching-rate-0.15, very similar]
    - [no L2, matching-no-l2, 94.7]
    - [no hybrid matching, matching-no-hybrid, 94.95]
    - [pre-trained characters †, matching-pretrained, within 0.1]
  exact_search:
    - [greedy, matching, 95.1]
    - ["trained greedily, decoded with Viterbi", matching-viterbi-search, null]
    - ["trained as a CRF, decoded with Viterbi", matching-viterbi, 94.4]
  first_epoch: {pku: 93.5, msr: 95.7}

liu:
  table2:  # development and test F
    nn-labeler: {conll2003: [93.03, 88.62], ctb6: [93.70, 93.06], pku: [93.57, 92.99], msr: [93.22, 93.79]}
    nn-crf: {conll2003: [93.06, 89.08], ctb6: [94.33, 93.65], pku: [94.09, 93.28], msr: [93.81, 94.17]}
    sparse-crf: {conll2003: [88.87, 83.43], ctb6: [95.68, 95.08], pku: [95.85, 95.06], msr: [96.09, 96.54]}
    srnn: {conll2003: [92.97, 88.63], ctb6: [94.56, 94.06], pku: [94.86, 93.91], msr: [94.38, 95.21]}
    sconcate: {conll2003: [92.96, 89.07], ctb6: [94.34, 93.96], pku: [94.41, 93.57], msr: [94.05, 94.53]}
    scnn: {conll2003: [91.53, 87.68], ctb6: [87.82, 87.51], pku: [79.64, 80.75], msr: [85.04, 85.79]}
  table3:  # development F
    srnn-longer: {conll2003: 92.97, ctb6: 94.56, pku: 94.86, msr: 94.80}
    srnn-homo-tuned: {conll2003: 92.97, ctb6: 95.83, pku: 96.70, msr: 97.32}
    srnn-homo-fixed: {conll2003: 93.14, ctb6: 95.91, pku: 96.64, msr: 96.59}
    sconcate-longer: {conll2003: 92.96, ctb6: 94.34, pku: 94.41, msr: 94.05}
    sconcate-homo-tuned: {conll2003: 93.07, ctb6: 95.79, pku: 96.75, msr: 97.29}
    sconcate-homo-fixed: {conll2003: 93.36, ctb6: 95.88, pku: 96.50, msr: 96.44}
  oov: {conll2003: 46.02, ctb6: 5.45, pku: 5.80, msr: 2.60}
  table4:  # test F with segment embeddings
    srnn: {conll2003: 89.59, ctb6: 95.48, pku: 95.60, msr: 97.39}
    sconcate: {conll2003: 89.77, ctb6: 95.42, pku: 95.67, msr: 97.58}
  table5:
    Collobert et al. 2011: {conll2003: 89.59}
    Huang et al. 2015: {conll2003: 90.10}
    Ando & Zhang 2005: {conll2003: 89.31}
    Guo et al. 2014: {conll2003: 88.58}
    Passos et al. 2014: {conll2003: 90.90}
    Liu et al. 2016: {conll2003: 89.77}
  table6:
    Zheng et al. 2013: {pku: 92.4, msr: 93.3}
    Pei et al. 2014: {pku: 94.0, msr: 94.9}
    Pei et al. 2014, with bigrams: {pku: 95.2, msr: 97.2}
    Kong et al. 2015: {pku: 90.6, msr: 90.7}
    Tseng et al. 2005: {pku: 95.0, msr: 96.4}
    Zhang & Clark 2007: {pku: 95.1, msr: 97.2}
    Sun et al. 2009: {pku: 95.2, msr: 97.3}
    Wang et al. 2011: {ctb6: 95.7}
    Liu et al. 2016: {ctb6: 95.48, pku: 95.67, msr: 97.58}
