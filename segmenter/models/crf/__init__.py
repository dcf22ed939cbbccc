"""The linear-chain CRF with sparse features, for words and for entities."""
