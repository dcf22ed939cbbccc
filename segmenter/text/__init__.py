"""Text as arrays: batches, character folding and types, and vocabularies."""
