# Every file that the experiments read, by its place under corpora/data/ and under a mirror.
# A digest is of the uncompressed content: `sha256`, or `blob` for git's SHA-1 of it.
# A variant is not the official file, has no public URL, and is used only if that file cannot be had.
# A file with a `source` was prepared from what is there, so only a mirror has it. A `member` is the end of a
# name in the archive at `url`, and in the `conda` package of conda-forge.

# Only some targets read these folders, so `make data` goes on without them.
optional: [tagged, lists, raw-open, en_core_web_lg]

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
  tagged: >-
    MSRA entities (Microsoft Research Asia; Levow 2006), Resume (Zhang & Yang 2018) and the PFR People's Daily
    corpus (Peking University and Fujitsu) are for research only. GSDSimp with the entity labels of Universal
    NER (Mayhew et al. 2024) is CC BY-SA 4.0.
  lists: >-
    CC-CEDICT (MDBG and contributors) and Wikipedia's titles are CC BY-SA 4.0, THUOCL (THUNLP) is MIT, and the
    surnames and historical names (wainshine) are Apache 2.0.
  raw-open: >-
    Text under open terms or in the public domain. segmenter/bundled/NOTICE.md credits each Chinese file. The
    English is by Wikipedia's authors, under CC BY-SA 3.0.
  en_core_web_lg: The word vectors of spaCy's English model, by Explosion. CC0.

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
  tagged/msra_ner_train.bio:
    source: https://github.com/GentleCP/Datasets/tree/565fe9d102900229ab61eb084ab692164d071930/NLP/NER
    sha256: de11f78dcb9b8064827673f1721089c3f8ba310c8b95a5113592ee34266711ca
  tagged/msra_ner_test.bio:
    source: https://github.com/GentleCP/Datasets/tree/565fe9d102900229ab61eb084ab692164d071930/NLP/NER
    sha256: 1696ad45fc195c1f2098c4c730ac678542a1707084fa0bffafc6b077d5832454
  tagged/pfr_199801.txt:
    source: https://github.com/GentleCP/Datasets/tree/565fe9d102900229ab61eb084ab692164d071930/NLP/NER
    sha256: ef95b454656b9580a28753245317b2d8f1088269b44c6015308d25c90647d3b0
  tagged/resume_ner-train.bmes:
    url: https://raw.githubusercontent.com/jiesutd/LatticeLSTM/24d17f4270f11d2f75046789d8b67eaa2b907dce/ResumeNER/train.char.bmes
    sha256: 93b9bb0be5dd4730121587f9dc1378de3fbbe55cba1c575edec271f822c27be7
  tagged/resume_ner-dev.bmes:
    url: https://raw.githubusercontent.com/jiesutd/LatticeLSTM/24d17f4270f11d2f75046789d8b67eaa2b907dce/ResumeNER/dev.char.bmes
    sha256: 1b0d67153e6e8543e9444936ed1b107bd843078c282533898085e1a9aa293952
  tagged/resume_ner-test.bmes:
    url: https://raw.githubusercontent.com/jiesutd/LatticeLSTM/24d17f4270f11d2f75046789d8b67eaa2b907dce/ResumeNER/test.char.bmes
    sha256: c4a9f42622819a4b59f66e184d446ebfa89b2f1dbba06e11d70675e59fe7e79b
  tagged/zh_gsdsimp-train.derived.tsv:
    source: https://github.com/UniversalNER/UNER_Chinese-GSDSIMP/tree/1f0307599dece7b83f4cba90ce9b63ef37a7b162
    sha256: 17e007ce396b83be859c20541ea562bab35aed6f1c7b764564379723e5eba17e
  lists/cc-cedict.txt:
    source: https://cc-cedict.org
    sha256: bcb0d6ba646b51e8649132809ea7786c7ad3b836bf9db080d6eac5832fd55155
  raw-open/en_wiki_2014.txt:
    source: https://github.com/ZhouYii/PatchedDistro/tree/961716d8a5a0df1a6373a4d61e360a0b5d1b85cd
    sha256: 14c5b44abab2d6507fa68c20dc1bfea89bbbc6b974a5a86db3d1dfaf3e9131b7
  raw-open/zh_dialog_crosswoz.txt:
    source: https://github.com/thu-coai/CrossWOZ/tree/df82c9fdff91b9b130f2d6b89110d3870ba6260e
    sha256: 6478dbd3c42d3e318368f416dec30b8a371694c692f214776df0f5adb910a005
  raw-open/zh_dialog_kdconv.txt:
    source: https://github.com/thu-coai/KdConv/tree/653db76432de09a004ba708a68f8bbd5500e6bec
    sha256: 40095d37c23415d41f4f4fc89ef76e9ce4a1642be47cd4ece136746e77b9da9b
  raw-open/zh_docs_kubernetes.txt:
    source: https://github.com/kubernetes/kubernetes-docs-zh/tree/e0dfea22be6f8da07fc61d2000314cfc8d564cc8
    sha256: 8e0fd25d4dcf44d818022618e6ee3935d3b0e9f5df0faf1866c6470b9b894d3e
  raw-open/zh_docs_python.txt:
    source: https://github.com/python/python-docs-zh-cn/tree/693cf6be2bc17f3d50ee21fe207c6964f3fab130
    sha256: 8f9cdd7dbc9d159665ec00c92e8efe670419891ea7d5d8fcaa6394d62acaf3dd
  raw-open/zh_docs_tidb.txt:
    source: https://github.com/pingcap/docs-cn/tree/ae9ab0fd89873986fabc4c8873d77d46ba76f066
    sha256: 5414c2a3ad47fc0058fae4fe1ccaa0b9f6316db2ecc83842257dfb797053cdb6
  raw-open/zh_fiction_luxun.txt:
    source: https://github.com/Ac-heron/luxun/tree/b859e5043211b9ead7417ba3f5776e81eaf9213c
    sha256: 1cf21dc3a96b203fba89615000a9234dd9f95b3230fd44e5412617b06c8728a8
  raw-open/zh_law_prc.txt:
    source: https://github.com/LawRefBook/Laws/tree/2f4c5c23716267af9dbebbbbd6cbbf732b101981
    sha256: 10e68e1c4b9cc2d728660ae5993bece7877eaadf544f363120af63b29f6c54d0
  raw-open/zh_recipes_howtocook.txt:
    source: https://github.com/Anduin2017/HowToCook/tree/cbeb536760320efe24f9a61fe354a318d5887e30
    sha256: d5b4fa37e7542ed3a87fe29ad8abe77d3ba60b45c3d084005a7bbfdfa672e60e
  raw-open/zh_sentences_commonvoice.txt:
    source: https://github.com/mozilla/voice-web/tree/e0bfbc4be9eb6a97f7dd92eb938200f09f04ba96
    sha256: 1ed4650c58985f0b5dbfc52c334f117b9d906788a73ffb2e107f40dcbf04a937
  raw-open/zh_textbook_d2l.txt:
    source: https://github.com/d2l-ai/d2l-zh/tree/e6b18ccea71451a55fcd861d7b96fddf2587b09a
    sha256: 61f63b3d0d049fab159fe538f295a9bcdcf22e63bb52b148017b7b2c91b21f79
  raw-open/zh_wiki_2019.txt:
    source: https://github.com/XZJIsme/didide-BERT/tree/39660129c520e3a0f560243904536ff9eca7e9c7
    sha256: 0ace36005e7c6fa54b780a037cee5901e9c9a1622d32dc7695bd2e3d3ea9df39
  raw-open/zh_wiki_cpp.txt:
    source: https://github.com/kakaobrain/g2pm/tree/170526efad0a3ef9b55a9ad4579f73218f9be06c
    sha256: f25879723870f8f1b191831eee8fa29c4350e819660e02735659630cb95ac27a
  raw-open/zht_encyclopedia_taiwanmd.txt:
    source: https://github.com/frank890417/taiwan-md/tree/5459d7f601ddf77201af40bcad0a8351457d94c7
    sha256: b351d01bf95b3204697940e6f34545378e4eebf3bd89bd0da9e8163856658306
  raw-open/zht_sentences_cc0.txt:
    source: https://github.com/moztw/cc0-sentences/tree/0cd8139d28c7ef15086154d2de4fb8210c8fb16e
    sha256: a4339a405f91a2b0598fab3ce1d4f2da9e6f1e246a17c3c723e535b56f03d929
  raw-open/zht_wiki_drcd.txt:
    source: https://github.com/DRCKnowledgeTeam/DRCD/tree/b944790de5af02c5fbb7cd9cb1473d27d169eebf
    sha256: 79aa5e9130e7d810d95b0e1859447e53e288995c1b5b200083cdd9fcd153be30
  lists/names-historical-sample.txt:
    source: https://github.com/wainshine/Chinese-Names-Corpus/tree/47d4af8d816f6212787ddfc49173cac3b994b58d
    sha256: 04b3fa51efae832266c442f84826ec0a6ca54f1ce3ba89f4cca7b3c3670f648e
  lists/surnames.tsv:
    source: https://github.com/wainshine/Chinese-Names-Corpus/tree/47d4af8d816f6212787ddfc49173cac3b994b58d
    sha256: a20d12d1c6e646f79643054fd6a414b32e5db55e1cff5beb78ce0aca870df7b0
  lists/thuocl.tsv:
    source: https://github.com/thunlp/THUOCL/tree/a30ce79d895d01ab5132a5c74c29703ff7efb4cc
    sha256: 4983a1e086531e26b404b20093256852a7d77b68e91390627fcbb30805b89420
  lists/zhwiki-foreign-names.txt:
    source: https://github.com/zispace/hanzi-words-zhwiki/tree/1e84e5f517a3bcf3059cc68178a6f23c13d1a3f1
    sha256: e62aca2a195cc5171f47c15f5aa1e37f7458fd011ea8414c258d0eb7242d9045
  lists/zhwiki-titles.txt:
    source: https://github.com/zispace/hanzi-words-zhwiki/tree/1e84e5f517a3bcf3059cc68178a6f23c13d1a3f1
    sha256: cc24b69fb8cea3430d2c06caea77453bd069242ba356d92ecd44a1592d941b6f
  en_core_web_lg/vectors:
    url: https://github.com/explosion/spacy-models/releases/download/en_core_web_lg-3.8.0/en_core_web_lg-3.8.0.tar.gz
    member: vocab/vectors
    conda: spacy-model-en_core_web_lg=3.8.0
    sha256: dd82f972c4fca3d440c505cdd94c88efdded56457cc86851d584b751f7dea673
  en_core_web_lg/key2row:
    url: https://github.com/explosion/spacy-models/releases/download/en_core_web_lg-3.8.0/en_core_web_lg-3.8.0.tar.gz
    member: vocab/key2row
    conda: spacy-model-en_core_web_lg=3.8.0
    sha256: c8163b927a234a675074bb38ce62c17a57182998dc83fb9275d35500559a582a
  en_core_web_lg/strings.json:
    url: https://github.com/explosion/spacy-models/releases/download/en_core_web_lg-3.8.0/en_core_web_lg-3.8.0.tar.gz
    member: vocab/strings.json
    conda: spacy-model-en_core_web_lg=3.8.0
    sha256: efd814b36290d2513b683c924571d9e3b25bf6c60bb89c13cb8c3436d2cb6cfa
