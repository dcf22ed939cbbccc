"""Learning a domain's names and terms from its raw text."""
