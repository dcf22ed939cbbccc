"""Train a model on an annotated corpus."""

import argparse
import sys
from pathlib import Path

from segmenter.cli.options import add_device, add_encoding, check_outputs, progress_bar
from segmenter.errors import SegmenterError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("corpus", metavar="CORPUS", help="segmented text, CoNLL-U, or CoNLL columns with entities")
    add("-o", "--output", required=True, type=Path, metavar="MODEL")
    add("--config", metavar="NAME|FILE", help="default: lexicon-crf, or that of --init")
    add("--set", action="append", default=[], metavar="KEY=VALUE", help="change one key of the configuration")
    add("--dev", metavar="FILE", help="a corpus to score after each epoch")
    add("--init", metavar="MODEL", help="correct this model: a bundled name or a path")
    add("--lexicon", action="append", type=Path, metavar="FILE", help="a list of outside words")
    add("--vectors", metavar="FILE", help="pre-trained embeddings, in word2vec's text format")
    add("--segment-vectors", metavar="FILE", help="the same for whole segments, for a semi-CRF")
    add(
        "--format",
        metavar="NAME",
        help="text, tagged (word/TAG), conllu, conll or bmes; all but tagged are recognised",
    )
    add("--seed", type=int, default=1, metavar="N")
    add_encoding(parser)
    add_device(parser)


def run(options: argparse.Namespace) -> None:
    from tqdm import tqdm

    from segmenter.models.config import parse_yaml
    from segmenter.training import train

    settings = {}
    for change in options.set:
        key, equals, value = change.partition("=")
        if not equals:
            raise SegmenterError(f"--set takes KEY=VALUE, not '{change}'")
        settings[key.strip()] = parse_yaml(value, f"--set {change}")
    inputs = [options.corpus, options.dev, options.vectors, options.segment_vectors, *(options.lexicon or [])]
    check_outputs(
        [options.output],
        [*inputs, options.config if str(options.config).endswith((".yaml", ".yml")) else None],
    )
    checkpoint = options.output.with_name(f"{options.output.name}.checkpoint")
    with progress_bar("training") as advance:
        model = train(
            options.corpus,
            options.config,
            seed=options.seed,
            settings=settings,
            dev=options.dev,
            lexicon=options.lexicon,
            vectors=options.vectors,
            segment_vectors=options.segment_vectors,
            init=options.init,
            device=options.device,
            format=options.format,
            encoding=options.encoding,
            checkpoint=checkpoint,
            progress=advance,
            report=lambda line: tqdm.write(line, sys.stderr),
        )
    model.save(options.output)
    checkpoint.unlink(missing_ok=True)
    for point in model.info["curve"]:
        dev = f", development F {100 * point['dev']:.2f}" if "dev" in point else ""
        print(f"epoch {point['epoch']}: loss {point['loss']:.4f}{dev}", file=sys.stderr)
    print(f"saved {options.output}", file=sys.stderr)
