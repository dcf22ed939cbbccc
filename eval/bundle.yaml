# The bundled models. Each is `lexicon-crf`, trained on all of its corpus's training file, with jieba's word list.
# A `teacher` is a run that cuts the raw text. The model then learns from that, and from the gold `repeats` times.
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
