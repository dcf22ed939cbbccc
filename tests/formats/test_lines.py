import gzip
import lzma

import pytest

from segmenter import SegmenterError
from segmenter.formats import lines
from segmenter.formats.lines import read_lines

LINES = ["猫看书", "", "甲\u2028乙\x0b\x85丙", "末"]
CLEAN = "\n".join(LINES) + "\n"


@pytest.mark.parametrize("block", [1, 2, 5, 1 << 19])
@pytest.mark.parametrize(
    ("name", "content", "encoding"),
    [
        ("bom", ("\ufeff" + CLEAN).encode(), "utf-8"),
        ("crlf", CLEAN.replace("\n", "\r\n").encode(), "utf-8"),
        ("cr", CLEAN.replace("\n", "\r").encode(), "utf-8"),
        ("unended", CLEAN[:-1].encode(), "utf-8"),
        ("gb", CLEAN.encode("gb18030"), "gb18030"),
        ("wide", CLEAN.encode("utf-16"), "utf-16"),
        ("text.gz", gzip.compress(CLEAN.encode(), mtime=0), "utf-8"),
        ("text.xz", lzma.compress(CLEAN.encode()), "utf-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_as_people_save_it_has_the_same_lines(name, content, encoding, block, write, monkeypatch):
    monkeypatch.setattr(lines, "_BLOCK_BYTES", block)
    assert list(read_lines(write(name, content), encoding)) == LINES


@pytest.mark.parametrize("block", [4, 1 << 19])
def test_undecodable_input_names_the_file_the_line_and_the_cure(block, write, monkeypatch):
    monkeypatch.setattr(lines, "_BLOCK_BYTES", block)
    with pytest.raises(SegmenterError, match=r"mixed.txt, line 3: not utf-8.*--encoding gb18030"):
        list(read_lines(write("mixed.txt", "一\r\n二\r\n".encode() + "三行\n".encode("gbk")), "utf-8"))


def test_a_cut_archive_an_unknown_encoding_and_an_endless_line_are_refused(write, monkeypatch):
    with pytest.raises(SegmenterError, match="cannot be decompressed"):
        list(read_lines(write("text.gz", gzip.compress(CLEAN.encode())[:-9])))
    with pytest.raises(SegmenterError, match="unknown encoding 'klingon'"):
        list(read_lines(write("text", CLEAN), "klingon"))
    monkeypatch.setattr(lines, "LONGEST_LINE", 5)
    monkeypatch.setattr(lines, "_BLOCK_BYTES", 4)
    with pytest.raises(SegmenterError, match="line 2: longer than 5 characters"):
        list(read_lines(write("text", "12345\n123456\n")))
