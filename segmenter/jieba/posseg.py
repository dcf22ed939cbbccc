"""Exists so that importing it says what is missing."""

raise ImportError("segmenter.jieba has no 'posseg': it only cuts words, so keep jieba for parts of speech")
