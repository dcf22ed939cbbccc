"""The recipe of the bundled `general` and its tagger, from open data alone. See docs/general.md."""
