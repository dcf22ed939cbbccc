"""Embedding matching as the paper writes it: concatenate the features, and multiply."""

import numpy as np

from segmenter.models.matching.embeddings import GENERIC
from segmenter.models.matching.features import COMBINE, SEPARATE
from segmenter.text.batch import FREE, SPLIT


def feature_rows(model, rows, actions):
    """One character's rows, after the actions so far."""
    history = [SEPARATE, SEPARATE, *actions]
    return [row + (history[-lag] if lag else 0) for row, lag in zip(rows, model.lags, strict=True)]


def action_scores(model, symbol, rows, actions):
    features = model.inputs[feature_rows(model, rows, actions)].astype(float).ravel()
    own = float(model.own[symbol])
    return (own * model.outputs[symbol] + (1 - own) * model.outputs[GENERIC]).reshape(2, -1) @ features


def greedy_actions(model, symbols, rows, gaps):
    actions = []
    for symbol, features, gap in zip(symbols, rows, gaps, strict=True):
        scores = action_scores(model, symbol, features, actions)
        separate = gap == SPLIT or (gap == FREE and scores[SEPARATE] > scores[COMBINE])
        actions.append(SEPARATE if separate else COMBINE)
    return actions


def path_score(model, symbols, rows, actions, normalise=False):
    score = 0.0
    for i in range(1, len(actions)):
        scores = action_scores(model, symbols[i], rows[i], actions[:i])
        score += scores[actions[i]] - normalise * np.logaddexp(*scores)
    return score
