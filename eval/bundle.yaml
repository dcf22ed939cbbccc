# The bundled models. `pku`, `msr` and `gsd` are `lexicon-crf` on all of a corpus's training file, with jieba's word
# list. `general` and `pos` learn from eval/general/. A notice is part of its model's file.
shared:
  settings:
    fold: [width, digits, letters, traditional]
  notice: |
    Word list: jieba's dictionary, copyright 2013 Sun Junyi, under the MIT licence.
    Traditional characters are read through a table derived from OpenCC's, by Carbo Kuo and contributors,
    under the Apache licence 2.0.

models:
  pku:
    notice: |
      FOR NON-COMMERCIAL RESEARCH ONLY. For other uses, choose the model 'gsd'.
      Training text: the PKU corpus of the SIGHAN Bakeoff 2005 (Emerson 2005), annotated by the Institute of
      Computational Linguistics, Peking University.
    raw_notice: |
      Model-labelled text: Sohu news, from Sogou Labs, for non-commercial research; and passages by Wikipedia's
      authors, from CMRC 2018 (Cui et al.), under CC BY-SA 4.0.
    silver:
      # The run that cuts the raw text.
      teacher: accurate-alone
      invented: 0.3      # this share of its rare words is replaced by made-up ones
      rarer_than: 600
      repeats: 8         # how often the gold text is shown for each time that the raw text is
    settings: {epochs: 2, fewest: 5, lexicon_dropout: 0.1, prune: 0.6}
  msr:
    notice: |
      FOR NON-COMMERCIAL RESEARCH ONLY. For other uses, choose the model 'gsd'.
      Training text: the MSR corpus of the SIGHAN Bakeoff 2005 (Emerson 2005), annotated by Microsoft
      Research Asia.
  gsd:
    notice: |
      Made from openly licensed data alone, and shared under CC BY-SA 4.0.
      Training text: Universal Dependencies Chinese GSDSimp, annotated by Google (Mo Shen, Ryan McDonald,
      Daniel Zeman, Peng Qi) and converted by Peng Qi and Koichi Yasuoka. The text is by Wikipedia's authors.
  general:
    notice: |
      Made from open data alone, and shared under CC BY-SA 4.0. It may be used commercially.
      Training text: Universal Dependencies Chinese GSDSimp, annotated by Google (Mo Shen, Ryan McDonald, Daniel
      Zeman, Peng Qi), with the entity labels of Universal NER (Mayhew et al.), brought to our standard by program.
      Model-labelled text, by a teacher tuned from Google's bert-base-chinese (Apache 2.0): Wikipedia, DRCD,
      Taiwan.md, Common Voice, CC0 sentences, KdConv, CrossWOZ, Lu Xun's stories, laws of the PRC, the manuals of
      Python, TiDB and Kubernetes, Dive into Deep Learning, and HowToCook. NOTICE.md credits each.
      CC-CEDICT, by MDBG and contributors (CC BY-SA 4.0), helped to set the standard, and its words are in the lexicon.
    lists: [jieba, cedict]
    repeats: 2
    settings: {epochs: 6, fewest: 2, prune: 0.3}
  pos:
    config: pos
    notice: |
      Made from open data alone, and shared under CC BY-SA 4.0. It may be used commercially.
      Training text: Universal Dependencies Chinese GSDSimp, annotated by Google (Mo Shen, Ryan McDonald, Daniel
      Zeman, Peng Qi), with the entity labels of Universal NER (Mayhew et al.). A program changed its words and tags.
      CC-CEDICT, by MDBG and contributors (CC BY-SA 4.0), tells its lexicon's verbs from its nouns.
    settings: {epochs: 10}
