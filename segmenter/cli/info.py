"""Describe a model: its configuration, training data, sources and terms."""

import argparse

from segmenter.bundled.catalogue import DEFAULT_MODEL, POS_MODEL, WORD_MODELS, locate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "model",
        nargs="?",
        default=DEFAULT_MODEL,
        metavar="MODEL",
        help=f"a path, or one of {', '.join([*WORD_MODELS, POS_MODEL])} (default: %(default)s)",
    )


def run(options: argparse.Namespace) -> None:
    import yaml

    from segmenter.formats.atomic import standard_output
    from segmenter.formats.model_file import read_model_file

    standard_output()
    path = locate(options.model)
    header, _ = read_model_file(path)
    notice, config = header.pop("notice", None), header.pop("config", None)
    if "new_words" in header:
        header["new_words"] = len(header["new_words"])
    summary = {
        "file": str(path),
        "megabytes": round(path.stat().st_size / 1e6, 1),
        **header,
        "config": config,
    }
    shown = {key: value for key, value in summary.items() if value != []}
    print(
        yaml.safe_dump(shown, allow_unicode=True, sort_keys=False, default_flow_style=None, width=200), end=""
    )
    if notice:
        print(f"\n{str(notice).strip()}")
