"""JSON Lines: writing a record, and changing one field of a line while the rest stays byte for byte."""

import json
import re
from typing import Any, NamedTuple

from segmenter.errors import SegmenterError

# Lone surrogates cannot be UTF-8, and some readers break lines at the other three.
_UNSAFE = re.compile("[\ud800-\udfff\x85\u2028\u2029]")
_BEFORE_KEY, _BEFORE_VALUE = re.compile(r"[\s{,]*"), re.compile(r"[\s:]*")
# Numbers are only passed over, so none is converted, whatever its size.
_DECODER = json.JSONDecoder(strict=False, parse_int=len, parse_float=len)


class Field(NamedTuple):
    """A string's value, and where its JSON lies in the line."""

    text: str
    start: int
    end: int


def json_line(value: Any) -> str:
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(value, ensure_ascii=False))


def string_field(line: str, name: str, place: str) -> Field | None:
    """A top-level field. There is none to change in a blank line, or where it is null."""
    if not line.strip():
        return None
    try:
        record = _DECODER.decode(line.strip())
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict):
        raise SegmenterError(f"{place}: not a JSON object; --field reads JSON Lines, with one object a line")
    if name not in record:
        raise SegmenterError(f"{place}: has no field '{name}', only {', '.join(map(repr, record)) or 'none'}")
    if record[name] is None:
        return None
    if not isinstance(record[name], str):
        raise SegmenterError(f"{place}: the field '{name}' is not a string")
    end, field = 0, None
    while line[start := _skip(_BEFORE_KEY, line, end)] != "}":
        key, end = _DECODER.raw_decode(line, start)
        start = _skip(_BEFORE_VALUE, line, end)
        value, end = _DECODER.raw_decode(line, start)
        field = Field(value, start, end) if key == name else field
    return field


def replace_field(line: str, field: Field, value: Any) -> str:
    return line[: field.start] + json_line(value) + line[field.end :]


def _skip(pattern: re.Pattern[str], line: str, at: int) -> int:
    match = pattern.match(line, at)
    assert match is not None
    return match.end()
