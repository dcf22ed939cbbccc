"""Rules that mark the gaps of one sentence.

Each takes `units`, their `flags` from `properties`, and `gaps`, where `gaps[i]` lies before unit i.
Units are in their usual forms, and white space has already been marked as SPLIT.
 A rule decides only gaps that are still FREE.
"""
