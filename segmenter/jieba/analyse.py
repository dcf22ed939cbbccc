"""Exists so that importing it says what is missing."""

raise ImportError("segmenter.jieba has no 'analyse': it only cuts words, so keep jieba for keywords")
