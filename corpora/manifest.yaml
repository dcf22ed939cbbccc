# Every file that the experiments read, by its place under corpora/data/ and under a mirror.
# A digest is of the uncompressed content: `sha256`, or `blob` for git's SHA-1 of it.
# A variant is not the official file, has no public URL, and is used only if that file cannot be had.

terms:
  sighan2005: >-
    SIGHAN Bakeoff 2005 (Emerson 2005), annotated by Peking University, Microsoft Research Asia, City
    University of Hong Kong and Academia Sinica. For non-commercial research only; no redistribution.
  conll2003: >-
    CoNLL-2003 (Tjong Kim Sang & De Meulder 2003), annotated at the University of Antwerp. The text is
    copyright Reuters, supplied for research under an agreement with NIST; no redistribution.
  ud-gsdsimp: >-
    Universal Dependencies Chinese GSDSimp, annotated by Google (Mo Shen, Ryan McDonald, Daniel Zeman,
    Peng Qi), converted by Peng Qi and Koichi Yasuoka. Text from Wikipedia. CC BY-SA 4.0.
  domains: >-
    The research release of Ye et al. 2019. The novel was annotated by Likun Qiu and Yue Zhang (2015),
    and the dermatology text by Ye et al. No licence was checked for the texts. Never train a bundled
    model on them.

files:
  sighan2005/pku_training.utf8:
    url: https://raw.githubusercontent.com/yuikns/icwb2-data/873a51fa6234c644126d2f2c5c603a97809d2e49/training/pku_training.utf8
    blob: 1f4268102eda1de03165a8807a74200f54e20063
    variant:
      name: reconstructed
      file: sighan2005/pku_training.utf8
      sha256: dfb04618207b6b9b237b334f440926f94c5a08ba90763e266a9eaf3a776ebbee
      note: the official boundaries on another edition of the text; 46 of 19,054 lines are known to differ
  sighan2005/msr_training.utf8:
    url: https://raw.githubusercontent.com/yuikns/icwb2-data/873a51fa6234c644126d2f2c5c603a97809d2e49/training/msr_training.utf8
    blob: 4ce7619c3dbe2380cc70c5c294d4d5add695f8f6
    variant:
      name: partial
      file: sighan2005/msr_training_partial.utf8
      sha256: 9c2aa709b35424c1877d80f8c2f4567423d7fed062a523cfce5184a4de9e8540
      note: 65.5% of the official lines, so its scores are not comparable with published ones
  sighan2005/pku_test.utf8:
    url: https://raw.githubusercontent.com/yuikns/icwb2-data/873a51fa6234c644126d2f2c5c603a97809d2e49/testing/pku_test.utf8
    sha256: 48c2655b535ea33802c873373f3176e57d39ba1a45a4dbba164e9125d7ce149e
  sighan2005/pku_test_gold.utf8:
    url: https://raw.githubusercontent.com/yuikns/icwb2-data/873a51fa6234c644126d2f2c5c603a97809d2e49/gold/pku_test_gold.utf8
    sha256: 913f78b20b17ea1e154f6246644d7d624b2710641f109a15daee9d63c9fb88d4
  sighan2005/pku_training_words.utf8:
    url: https://raw.githubusercontent.com/yuikns/icwb2-data/873a51fa6234c644126d2f2c5c603a97809d2e49/gold/pku_training_words.utf8
    sha256: 68fdbcef065d315e5dc3dc4c0e1b68997b1849141ba93b8fa2325fb088b5b0f3
  sighan2005/msr_test.utf8:
    url: https://raw.githubusercontent.com/yuikns/icwb2-data/873a51fa6234c644126d2f2c5c603a97809d2e49/testing/msr_test.utf8
    sha256: 8068b0c5a8f309e2ff2ba88dc26de7a8dac2f2684c9c7d8094337d9ce272f601
  sighan2005/msr_test_gold.utf8:
    url: https://raw.githubusercontent.com/yuikns/icwb2-data/873a51fa6234c644126d2f2c5c603a97809d2e49/gold/msr_test_gold.utf8
    sha256: cd1a8473841f1b2fcddd14d12599ad8872e6167feb64807af5bac2f6a32cb75d
  sighan2005/msr_training_words.utf8:
    url: https://raw.githubusercontent.com/yuikns/icwb2-data/873a51fa6234c644126d2f2c5c603a97809d2e49/gold/msr_training_words.utf8
    sha256: d5328d5cc8576c8e008e70ad33882aae4ce2cbbbf6cd1130c59a66a248961b8c
  sighan2005/cityu_test.utf8:
    url: https://raw.githubusercontent.com/yuikns/icwb2-data/873a51fa6234c644126d2f2c5c603a97809d2e49/testing/cityu_test.utf8
    sha256: 1cdfcf0ab9f7b9a60b05448222d32fc93b428e7e8cde238e3af56a0bb500b116
  sighan2005/cityu_test_gold.utf8:
    url: https://raw.githubusercontent.com/yuikns/icwb2-data/873a51fa6234c644126d2f2c5c603a97809d2e49/gold/cityu_test_gold.utf8
    sha256: 2785b66a6f7c0e72f34e35859da383a81d721deb1c673a85786f0152e014935a
  sighan2005/cityu_training_words.utf8:
    url: https://raw.githubusercontent.com/yuikns/icwb2-data/873a51fa6234c644126d2f2c5c603a97809d2e49/gold/cityu_training_words.utf8
    sha256: 2a1542c4232b6d8d0ea66eb2365fdaccd915386ff9674016758159d6d2323604
  sighan2005/as_test.utf8:
    url: https://raw.githubusercontent.com/yuikns/icwb2-data/873a51fa6234c644126d2f2c5c603a97809d2e49/testing/as_test.utf8
    sha256: fa5052f0082a5884e9d4302a4108f9de06907215561b859c74cf1bed6ab35393
  sighan2005/as_testing_gold.utf8:
    url: https://raw.githubusercontent.com/yuikns/icwb2-data/873a51fa6234c644126d2f2c5c603a97809d2e49/gold/as_testing_gold.utf8
    sha256: 75acac0f0d457187d4b5dbc66227fb887ad172bca617125054db10f56c72bc20
  sighan2005/as_training_words.utf8:
    url: https://raw.githubusercontent.com/yuikns/icwb2-data/873a51fa6234c644126d2f2c5c603a97809d2e49/gold/as_training_words.utf8
    sha256: e70a54d88390ab21fa8d38cf6df80a25d51a5cdf70821da5591f3972933c6254
  conll2003/eng.train:
    url: https://raw.githubusercontent.com/synalp/NER/c0ea07c81ec3512b5047dcd804b0ac2b10a3bdfc/corpus/CoNLL-2003/eng.train
    sha256: eac0822f501353f265383ddf1edb0dcd42a1b6eefd3e383d7074db98c38eb41c
  conll2003/eng.testa:
    url: https://raw.githubusercontent.com/synalp/NER/c0ea07c81ec3512b5047dcd804b0ac2b10a3bdfc/corpus/CoNLL-2003/eng.testa
    sha256: aedc4ccbd1ae9795feaa0e86fe72d195b0258abed9d705b630d1c889276fac1e
  conll2003/eng.testb:
    url: https://raw.githubusercontent.com/synalp/NER/c0ea07c81ec3512b5047dcd804b0ac2b10a3bdfc/corpus/CoNLL-2003/eng.testb
    sha256: 0632f32c090ef31c223135b7fee3187a7cf8e65c4015c7866bb7783428cdd9a6
  ud-gsdsimp/zh_gsdsimp-ud-train.conllu:
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_Chinese-GSDSimp/eb3aed31ebb170897405ee5cd1db83a1a0b11864/zh_gsdsimp-ud-train.conllu
    blob: 920b17964ee245a508b9de0f69330f3dca6b1749
    variant:
      name: derived
      file: ud-gsdsimp/zh_gsdsimp-train.derived.txt
      sha256: b667526e3f0883d1ce49cf477d4d146ee0c9d1cc70d721533367905d7877b243
      note: the 2016 GSD training file in simplified characters; its label was CC BY-NC-SA, and Google later dropped the NC
  ud-gsdsimp/zh_gsdsimp-ud-dev.conllu:
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_Chinese-GSDSimp/eb3aed31ebb170897405ee5cd1db83a1a0b11864/zh_gsdsimp-ud-dev.conllu
    sha256: 342a2969df6d6d08bdc25dbc067c93c86ab3099bb054a9921ae7067cbc2c53ad
  ud-gsdsimp/zh_gsdsimp-ud-test.conllu:
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_Chinese-GSDSimp/eb3aed31ebb170897405ee5cd1db83a1a0b11864/zh_gsdsimp-ud-test.conllu
    sha256: 573f59b799b499a920d2d5bdc0e3c1dbd7bcacf86bdece4334ecbd03e21b6150
  domains/novel_gold.txt:
    url: https://raw.githubusercontent.com/vatile/CWS-NAACL2019/045e140218a6cdc874d70bf5cb0cce74c739e8b6/data/dl_test_gold.txt
    sha256: c043eb189814cf393f8887f8a77ad4581e72c0877c88c8a96e485498217c8227
  domains/dermatology_gold.txt:
    url: https://raw.githubusercontent.com/vatile/CWS-NAACL2019/045e140218a6cdc874d70bf5cb0cce74c739e8b6/data/dm_test_gold.txt
    sha256: e7c26371a49e2d4d34669e17220a326d8e203944405b47f0e4c5e547483e471c
  domains/dermatology_raw.txt:
    url: https://raw.githubusercontent.com/vatile/CWS-NAACL2019/045e140218a6cdc874d70bf5cb0cce74c739e8b6/data/dm_full.txt
    sha256: 628092b909c20eb585324e3ffc2ed1c39f2d5fa509ffb95ba490fbb0fa39ed30
