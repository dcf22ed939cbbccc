"""The teacher: BERT, tuned to give each character its place in a word and that word's tag.

It runs in an environment of its own, and imports nothing of ours. A sentence is a line of JSON.
  python teacher.py train GOLD MODEL
  python teacher.py label MODEL TEXTS OUTPUT
"""

import json
import random
import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import torch
import transformers

NAME = "google-bert/bert-base-chinese"
LAYERS, FROZEN, EPOCHS, RATE = 12, 4, 3, 1e-4
BATCH_CHARACTERS, SAVE_EVERY = 500, 50
SINGLE, BEGIN, MIDDLE, LAST = range(4)
PLACES, IGNORED = 4, -100

transformers.logging.set_verbosity_error()
torch.set_num_threads(1)


class Teacher(torch.nn.Module):
    def __init__(self, tags: Sequence[str]) -> None:
        super().__init__()
        self.tags, self.numbers = list(tags), transformers.AutoTokenizer.from_pretrained(NAME).get_vocab()
        self.bert = transformers.BertModel.from_pretrained(
            NAME, num_hidden_layers=LAYERS, add_pooling_layer=False, attention_probs_dropout_prob=0.0
        )
        self.head = torch.nn.Linear(self.bert.config.hidden_size, PLACES + len(tags))
        for part in (self.bert.embeddings, self.bert.encoder.layer[:FROZEN]):
            part.requires_grad_(False)

    def forward(self, texts: Sequence[str]) -> Any:
        """(sentences, characters, places and tags)"""
        narrow = {code: code - 0xFEE0 for code in range(0xFF10, 0xFF5B) if chr(code).isalnum()}
        narrow |= str.maketrans("“”‘’—…", "「」『』-.")  # BERT's vocabulary lacks these.
        rows = [["[CLS]", *map(str.lower, text.translate(narrow)), "[SEP]"] for text in texts]
        ids = padded([[self.numbers.get(token, self.numbers["[UNK]"]) for token in row] for row in rows], 0)
        with torch.autocast("cpu", enabled=self.training and torch.ops.mkldnn._is_mkldnn_bf16_supported()):
            states = self.bert(ids, attention_mask=ids > 0).last_hidden_state
        return self.head(states[:, 1:-1].float())


def padded(rows: Sequence[Sequence[int]], blank: int) -> Any:
    longest = max(map(len, rows))
    return torch.tensor([[*row, *[blank] * (longest - len(row))] for row in rows])


def batches(texts: Sequence[str], characters: int) -> Iterator[list[int]]:
    """The texts' numbers, in groups of similar length."""
    batch: list[int] = []
    for number in sorted(range(len(texts)), key=lambda number: len(texts[number])):
        batch.append(number)
        if len(batch) * len(texts[number]) >= characters:
            yield batch
            batch = []
    if batch:
        yield batch


def train(gold: Path, output: Path) -> None:
    sentences = read(gold)
    tags = sorted({tag for words in sentences for _, tag in words} - {"_"})
    texts = ["".join(word for word, _ in words) for words in sentences]
    targets = [
        [
            (place, tags.index(tag) if tag in tags else IGNORED)
            for word, tag in words
            for place in ([BEGIN, *[MIDDLE] * (len(word) - 2), LAST] if len(word) > 1 else [SINGLE])
        ]
        for words in sentences
    ]
    torch.manual_seed(1)
    model, groups = Teacher(tags).train(), list(batches(texts, BATCH_CHARACTERS))
    steps = [group for epoch in range(EPOCHS) for group in random.Random(epoch).sample(groups, len(groups))]
    optimiser = torch.optim.AdamW(
        [{"params": part.parameters()} for part in (model.bert, model.head)], fused=True
    )
    checkpoint, done = output.with_suffix(".checkpoint"), 0
    if checkpoint.exists():
        done, weights, moments = torch.load(checkpoint)
        model.load_state_dict(weights)
        optimiser.load_state_dict(moments)
    for step, group in list(enumerate(steps))[done:]:
        torch.manual_seed(step)
        for part, scale in zip(optimiser.param_groups, (1, 10), strict=True):
            part["lr"] = scale * RATE * min((step + 1) / 30, 1 - step / len(steps))
        scores = model([texts[i] for i in group]).transpose(1, 2).split([PLACES, len(tags)], 1)
        wanted = [padded([[pair[k] for pair in targets[i]] for i in group], IGNORED) for k in (0, 1)]
        places, kinds = map(torch.nn.functional.cross_entropy, scores, wanted)
        (places + kinds / 2).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()
        optimiser.zero_grad()
        if (step + 1) % SAVE_EVERY == 0:
            save((step + 1, model.state_dict(), optimiser.state_dict()), checkpoint)
            print(f"teacher: step {step + 1} of {len(steps)}, loss {places.item():.3f}", file=sys.stderr)
    save((tags, model.state_dict()), output)
    checkpoint.unlink(missing_ok=True)


@torch.no_grad()
def label(source: Path, given: Path, output: Path) -> None:
    """Write each text's words as their lengths and tags. Eight-bit products make that twice as fast."""
    tags, weights = torch.load(source)
    model, texts = Teacher(tags).eval(), read(given)
    model.load_state_dict(weights)
    scheme = {torch.nn.Linear: torch.ao.quantization.per_channel_dynamic_qconfig}
    model.bert = torch.ao.quantization.quantize_dynamic(model.bert, scheme)
    found = {}
    for group in batches(texts, BATCH_CHARACTERS):
        for i, scores in zip(group, model([texts[i] for i in group]), strict=True):
            places, kinds = scores[: len(texts[i]), :PLACES].softmax(1), scores[:, PLACES:].log_softmax(1)
            apart = places[1:, [SINGLE, BEGIN]].sum(1) + places[:-1, [SINGLE, LAST]].sum(1) > 1
            bounds = [0, *(apart.nonzero()[:, 0] + 1).tolist(), len(texts[i])]
            chances = kinds.numpy()
            found[i] = [(b - a, tags[chances[a:b].sum(0).argmax()]) for a, b in pairwise(bounds)]
    partial = output.with_suffix(".partial")
    partial.write_text("".join(json.dumps(found[i]) + "\n" for i in range(len(texts))))
    partial.replace(output)


def read(path: Path) -> list[Any]:
    with path.open(encoding="utf-8") as lines:
        return list(map(json.loads, lines))


def save(value: Any, path: Path) -> None:
    torch.save(value, path.with_suffix(".partial"))
    path.with_suffix(".partial").replace(path)


if __name__ == "__main__":
    command: Any = {"train": train, "label": label}[sys.argv[1]]
    command(*map(Path, sys.argv[2:]))
