# Every experiment. A run is made on each of its `corpora`, and recorded as <corpus>-<name>.json.
#
#   like         start from another line            config, set  the configuration, and changes to it
#   whole        after the development run, train on the whole training file
#   test_curve   score the test set after each epoch too (Figure 2)
#   test         false: score only the development split, as for a run that may not be chosen
#   vectors      a line of `vectors`, for units     segments     one for whole segments
#   init         the run to start from              best_of      runs, of which the development F chooses
#   against      runs for paired bootstraps         lexicon      an outside word list
#   ner          keys that differ for CoNLL-2003    msr, msra    the same for those corpora
#   tokens_only  hide parts of speech and chunks    lists        outside lists, each a feature of its own
#   seeds        also run with seeds 2 and up
#
# Vectors are made by `segmenter.embed` from RAW, or a `share` of it. With `segmenter`, that run cuts
# the raw text first; with `language: en`, it is tokenised. `outside` ones are joined to any `vectors` named.

vectors:
  characters: {unit: characters, dimensions: 100, epochs: 3}
  characters-50: {unit: characters, dimensions: 50, epochs: 3}
  tokens: {language: en, unit: words, dimensions: 100, epochs: 2, min_count: 5}
  spacy: {language: en, outside: en_core_web_lg}
  joined: {language: en, outside: en_core_web_lg, vectors: tokens}
  hetero: &segments
    {segmenter: sparse-crf, unit: words, dimensions: 50, epochs: 2, min_count: 3,
     ner: {segmenter: sparse-crf-tokens, share: 0.5}}
  homo: {<<: *segments, segmenter: sconcate, ner: {segmenter: sconcate-tokens, share: 0.5}}
  hetero-0: {<<: *segments, share: 0}
  hetero-10: {<<: *segments, share: 0.1}
  hetero-30: {<<: *segments, share: 0.3}

runs:
  # Ma & Hinrichs 2015
  matching: {corpora: [pku, msr], config: matching, whole: true, test_curve: true}
  matching-viterbi: {corpora: [pku, msr], config: matching-viterbi, whole: true, against: [matching]}
  matching-viterbi-search: {like: matching-viterbi, corpora: [pku], config: matching, set: {decoder: viterbi}}
  matching-no-action: {like: matching-viterbi-search, set: {actions: []}}
  matching-no-unigram: {like: matching-viterbi-search, set: {unigrams: []}}
  matching-no-bigram: {like: matching-viterbi-search, set: {bigrams: []}}
  matching-only-action: {like: matching-viterbi-search, set: {unigrams: [], bigrams: []}}
  matching-only-action-12: {like: matching-viterbi-search, set: {unigrams: [], bigrams: [], action_bigram: true}}
  matching-only-unigram: {like: matching-viterbi-search, set: {bigrams: [], actions: []}}
  matching-only-bigram: {like: matching-viterbi-search, set: {unigrams: [], actions: []}}
  matching-size-30: {like: matching-viterbi-search, set: {dimensions: 30}}
  matching-size-100: {like: matching-viterbi-search, set: {dimensions: 100}}
  matching-window-3: {like: matching-viterbi-search, set: {unigrams: [-1, 0, 1], bigrams: [-1, 0]}}
  matching-rate-0.04: {like: matching-viterbi-search, set: {learning_rate: 0.04}}
  matching-rate-0.07: {like: matching-viterbi-search, set: {learning_rate: 0.07}}
  matching-rate-0.15: {like: matching-viterbi-search, set: {learning_rate: 0.15}}
  matching-no-l2: {like: matching-viterbi-search, set: {l2: 0}}
  matching-no-hybrid: {like: matching-viterbi-search, set: {own_share: 1}}
  matching-pretrained: {like: matching-viterbi-search, set: {}, vectors: characters-50}

  # Beyond the papers
  lexicon-crf:
    corpora: [pku, msr, msra, resume]
    config: lexicon-crf
    whole: true
    against: [matching]
    msra: &listed
      against: [default]
      set: {lexicon_dropout: 0.1}
      lists: &lists [jieba, jieba-nr, jieba-ns, jieba-nt, surnames, foreign-names, thuocl-diming, cedict-proper, names, titles]
    resume: *listed
  accurate:
    {like: lexicon-crf, config: accurate, vectors: characters, lexicon: jieba, against: [lexicon-crf],
     msra: {lexicon: null, lists: *lists, whole: false},
     resume: {lexicon: null, lists: *lists, set: {epochs: 16}}}
  # The bundled pku's teacher
  accurate-alone: {like: accurate, corpora: [pku, msr], set: {members: 1}, against: [], test: false}

  # Chinese entities. `default` is `segmenter train` with nothing but the corpus.
  default: {corpora: [msra, resume], config: lexicon-crf, whole: true}

  # Liu et al. 2016
  sparse-crf: {corpora: [pku, msr, conll2003, ctb6], config: sparse-crf}
  # MSR is larger, so three epochs of it have more steps than PKU's four.
  nn-labeler:
    like: sparse-crf
    config: nn-labeler
    vectors: characters
    msr: {set: {epochs: 3}}
    ner:
      vectors: joined
      set: &english
        {inputs: {shape: 16, pos: 12}, cased_vectors: true, unit_size: 192, hidden_size: 128, dropout: 0.4,
         learning_rate: 0.004, epochs: 14, patience: 14}
  nn-labeler-alone:
    {like: nn-labeler, set: {decoder: alone}, msr: {set: {epochs: 3, decoder: alone}},
     ner: {vectors: joined, set: {<<: *english, decoder: alone}}}
  nn-crf: {like: nn-labeler, config: nn-crf, ner: &thrice {vectors: joined, set: *english, seeds: 3}}
  srnn: {like: nn-labeler, config: srnn}
  sconcate: {like: nn-labeler, config: sconcate, ner: *thrice}
  scnn: {like: nn-labeler, config: scnn}

  # What each input adds for entities
  nn-crf-own: {like: nn-crf, corpora: [conll2003], ner: {vectors: tokens, set: {<<: *english, cased_vectors: false}}}
  nn-crf-spacy: {like: nn-crf-own, ner: {vectors: spacy, set: *english}}
  nn-crf-spelling: {like: nn-crf-own, ner: {vectors: joined, set: {<<: *english, spelling_size: 24}}}

  # Segment embeddings. Each run starts from its base model, and `-longer` is that with as many epochs more.
  srnn-longer:
    {like: sparse-crf, config: srnn, init: srnn, set: &more {epochs: 1, learning_rate: 0.004},
     ner: {set: &more-ner {<<: *english, epochs: 3, learning_rate: 0.0015}}}
  srnn-homo-fixed: {like: srnn-longer, segments: homo, test: false}
  srnn-homo-tuned:
    {like: srnn-homo-fixed, set: {<<: *more, tune_segments: true}, ner: {set: {<<: *more-ner, tune_segments: true}}}
  srnn-hetero-fixed: {like: srnn-homo-fixed, segments: hetero}
  srnn-hetero-tuned: {like: srnn-homo-tuned, segments: hetero}
  srnn-semb:
    {corpora: [pku, msr, conll2003, ctb6], against: [srnn-longer],
     best_of: [srnn-homo-fixed, srnn-homo-tuned, srnn-hetero-fixed, srnn-hetero-tuned]}

  sconcate-longer: {like: srnn-longer, config: sconcate, init: sconcate}
  sconcate-homo-fixed: {like: srnn-homo-fixed, config: sconcate, init: sconcate}
  sconcate-homo-tuned: {like: srnn-homo-tuned, config: sconcate, init: sconcate}
  sconcate-hetero-fixed: {like: sconcate-homo-fixed, segments: hetero}
  sconcate-hetero-tuned: {like: sconcate-homo-tuned, segments: hetero}
  sconcate-semb:
    {like: srnn-semb, against: [sconcate-longer], ner: {seeds: 3},
     best_of: [sconcate-homo-fixed, sconcate-homo-tuned, sconcate-hetero-fixed, sconcate-hetero-tuned]}

  # As in the paper, nothing is hidden from the random vectors.
  sconcate-random:
    {like: sconcate-longer, test: false, set: {<<: *more, random_segments: 50, hide_segments: 0},
     ner: {set: {<<: *more-ner, random_segments: 50, hide_segments: 0}}}
  sconcate-hetero-tuned-0: {like: sconcate-hetero-tuned, corpora: [pku], segments: hetero-0}
  sconcate-hetero-tuned-10: {like: sconcate-hetero-tuned-0, segments: hetero-10}
  sconcate-hetero-tuned-30: {like: sconcate-hetero-tuned-0, segments: hetero-30}

  # Raw English has no parts of speech, so the models that tag it do without.
  sparse-crf-tokens: {like: sparse-crf, corpora: [conll2003], tokens_only: true, test: false}
  sconcate-tokens:
    {like: sconcate, corpora: [conll2003], tokens_only: true, test: false,
     ner: {vectors: joined, set: {<<: *english, epochs: 8}}}
