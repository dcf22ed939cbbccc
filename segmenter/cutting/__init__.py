"""The one way through: from text, by the rules and a model, to words."""
