"""Text as arrays: batches, character folding, and the rules that mark the gaps between units."""
