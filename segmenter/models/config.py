"""Configurations: reading a model's YAML, and checking it against the model's settings."""

import dataclasses
import difflib
import math
import os
import reprlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

from segmenter.errors import SegmenterError
from segmenter.formats.lines import FilePath, read_lines

Config = dict[str, Any]
Settings = TypeVar("Settings")

_FOLDER = Path(__file__).parent / "configs"
_MOST_NESTING = 20


class Between(NamedTuple):
    """The bounds of a number, both allowed."""

    low: float
    high: float


Count = Annotated[int, Between(1, 100_000)]
Fraction = Annotated[float, Between(0, 1)]
Amount = Annotated[float, Between(0, 1000)]


def named_configs() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


def read_config(
    config: FilePath,
    changes: Mapping[str, Any] | None = None,
    entities: bool = False,
    characters: bool = False,
) -> Config:
    """A named configuration or a YAML file, over its `base` and under `changes`.

    For a corpus of entities, the keys in a `ner` section replace those beside it; and if it is read by
    characters, those in `ner_characters`. Named configurations inherit their sections.
    """
    plain, for_entities = _sections(config, entities, characters)
    return {**plain, **(for_entities if entities else {}), **(changes or {})}


def continuing(header: Mapping[str, Any]) -> Config:
    """A trained model's configuration, with the changes that training it further calls for."""
    path = _FOLDER / "init" / f"{header['kind']}.yaml"
    changes = parse_yaml(path.read_text("utf-8"), str(path)) if path.exists() else {}
    return {"kind": header["kind"], **header["config"], **changes}


def _sections(config: FilePath, entities: bool, characters: bool) -> tuple[Config, Config]:
    names = named_configs()
    path = _FOLDER / f"{os.fspath(config)}.yaml" if config in names else Path(config)
    if not path.is_file():
        raise SegmenterError(f"no configuration '{config}'; give a YAML file or one of {', '.join(names)}")
    own = parse_yaml("\n".join(read_lines(path)), str(path))
    sections = [own.pop(key, {}) for key in ("ner", "ner_characters")] if isinstance(own, dict) else [own]
    if not all(isinstance(section, dict) for section in sections):
        raise SegmenterError(f"{path}: expected lines of 'key: value'")
    # Our own `ner` sections are for tokens. A user's is for the corpus at hand.
    for_entities = ({} if characters and config in names else sections[0]) | (
        sections[1] if characters else {}
    )
    base = own.pop("base", None)
    if base is None and "kind" in own:
        return own, for_entities
    if base not in names:
        raise SegmenterError(f"{path}: needs a line 'base: NAME', with one of {', '.join(names)}")
    if config not in names:
        return read_config(base, None, entities, characters) | own, for_entities
    inherited = _sections(base, entities, characters)
    return inherited[0] | own, inherited[1] | for_entities


def parse_yaml(text: str, source: str) -> Any:
    import yaml

    try:
        depth = aliases = 0
        events: Iterable[Any] = yaml.parse(text, yaml.SafeLoader)
        for event in events:
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            aliases += isinstance(event, yaml.AliasEvent)
            if max(depth, aliases) > _MOST_NESTING:  # A few lines of aliases can stand for gigabytes.
                raise yaml.MarkedYAMLError(
                    problem=f"over {_MOST_NESTING} levels or aliases", problem_mark=event.start_mark
                )
        return yaml.safe_load(text)
    except Exception as error:  # PyYAML lets through what its constructors raise, as for a bad date.
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", None) or str(error)
        place = f"{source}, line {mark.line + 1}" if mark and "\n" in text else source
        raise SegmenterError(f"{place[-200:]}: not valid YAML ({' '.join(problem.split())[:100]})") from None


def settings_of(kind: type[Settings], config: Config) -> Settings:
    """A configuration as a model's dataclass of settings, with every key and value checked."""
    hints = get_type_hints(kind, include_extras=True)
    given = {key: value for key, value in config.items() if key != "kind"}
    for key in given.keys() - hints.keys():
        raise SegmenterError(f"unknown configuration key '{key}'; {_suggestion(str(key), hints)}")
    for field in dataclasses.fields(kind):  # type: ignore[arg-type]
        if field.name not in given and field.default is dataclasses.MISSING:
            raise SegmenterError(f"the configuration lacks '{field.name}'; start it with a line 'base: NAME'")
    return kind(**{key: _checked(key, value, hints[key]) for key, value in given.items()})


def _suggestion(key: str, keys: Iterable[str]) -> str:
    close = difflib.get_close_matches(key, list(keys), 1)
    return f"did you mean '{close[0]}'?" if close else f"the keys are {', '.join(keys)}"


def _checked(key: str, value: Any, hint: Any) -> Any:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        number, (low, high) = _number(value, arguments[0]), arguments[1]
        if low <= number <= high:
            return number
        wanted = f"a {'whole ' if arguments[0] is int else ''}number from {low:g} to {high:g}"
    elif origin is Literal:
        if value in arguments:
            return value
        wanted = f"one of {', '.join(arguments)}"
    elif origin is tuple:
        if isinstance(value, list | tuple):
            items = tuple(_checked(key, item, arguments[0]) for item in value)
            if len(set(items)) == len(items):
                return items
        wanted = "a list in brackets, with nothing repeated"
    elif origin is dict:
        if isinstance(value, dict):
            return {str(name): _checked(f"{key}: {name}", item, arguments[1]) for name, item in value.items()}
        wanted = "lines of 'name: value'"
    elif isinstance(value, bool):
        return value
    else:
        wanted = "true or false"
    raise SegmenterError(f"configuration key '{key}' is {reprlib.repr(value)}, but must be {wanted}")


def _number(value: Any, kind: type) -> float:
    """The value as a number of that kind, or NaN. YAML reads 1e-3 as a string."""
    try:
        return kind(str(value)) if not isinstance(value, list | dict) else math.nan
    except ValueError:
        return math.nan
