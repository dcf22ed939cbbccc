import gzip
import json
import lzma

import conllu
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import segmenter
from segmenter.formats import lines
from tests import samples

TEXT, CUT = "我喜欢音乐\n\n他在 北京\n", "我 喜欢 音乐\n\n他 在 北京\n"


def test_each_line_in_is_a_line_out(run, write):
    assert run("cut", write("text", TEXT)).out == CUT
    assert run("cut", write("messy", "\ufeff我喜欢音乐\t\r\n\u3000\r\n他在\u3000北京")).out == CUT
    assert run("cut", write("gbk", TEXT.encode("gbk")), "--encoding", "gbk").out == CUT
    assert run("cut", write("text", TEXT), "--delimiter", " ｜").out == CUT.replace(" ", " ｜")
    assert run("cut", write("empty", "")) == (0, "", "")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
@given(
    st.lists(st.text(st.characters(codec="utf-8", exclude_characters="\r\n\ufeff"), max_size=12), max_size=4)
)
def test_users_text_stays_text_in_every_format(run, write, texts):
    path, expected = (
        write("text", "".join(f"{text}\n" for text in texts)),
        [segmenter.cut(text) for text in texts],
    )
    assert run("cut", path).out == samples.as_lines(expected)
    records = [json.loads(line) for line in run("cut", path, "--format", "jsonl").out.splitlines()]
    assert [(record["text"], record["words"]) for record in records] == list(
        zip(texts, expected, strict=True)
    )
    assert [[record["text"][a:b] for a, b in record["offsets"]] for record in records] == expected
    sentences = conllu.parse(run("cut", path, "--format", "conllu").out)
    assert [[token["form"] for token in sentence] for sentence in sentences] == list(filter(None, expected))


def test_conllu_marks_spaces_and_numbers_sentences_across_files(run, write):
    first, second = conllu.parse(
        run("cut", write("a", "他在 北京\n"), write("b", "猫\n"), "--format", "conllu").out
    )
    assert [token["misc"] for token in first] == [{"SpaceAfter": "No"}, None, None]
    assert (first.metadata["text"], second.metadata["sent_id"]) == ("他在 北京", "2")


def test_words_search_and_no_rules_reach_the_model(run, write):
    text, words = write("text", "人民大会堂\n"), write("words", "人民大会堂\n")
    assert run("cut", text, "--words", words).out == "人民大会堂\n"
    assert {"人民", "会堂", "人民大会堂"} < set(run("cut", text, "--words", words, "--search").out.split())
    address = write("address", "http://a.cn/b?c\n")
    assert len(run("cut", address).out.split()) == 1 < len(run("cut", address, "--no-rules").out.split())


def test_a_field_is_segmented_and_the_rest_stays_byte_for_byte(run, write):
    line = '{"n": 1.50e400, "inner": {"body": "北京大学"},"body" : "我喜欢\\u97f3乐", "z":"\\u00e9"}'
    path = write("in.jsonl", f'{line}\n\n{{"body": null}}\n')
    expected = line.replace("我喜欢\\u97f3乐", "我 喜欢 音乐")
    assert run("cut", path, "--field", "body").out == f'{expected}\n\n{{"body": null}}\n'
    listed = run("cut", path, "--field", "body", "--format", "jsonl").out.splitlines()[0]
    assert json.loads(listed)["body"] == ["我", "喜欢", "音乐"]


@pytest.mark.parametrize(
    ("line", "message"),
    [("猫", "not a JSON object"), ('{"title": ""}', "only 'title'"), ('{"body": 3}', "not a string")],
)
def test_a_bad_json_line_is_named(line, message, run, write):
    assert run("cut", write("in", f'{{"body": ""}}\n{line}\n'), "--field", "body").refused("line 2", message)


def test_a_folder_becomes_a_folder_with_the_same_names_and_compression(run, write, tmp_path):
    for name, content in {
        "a.gz": gzip.compress(TEXT.encode()),
        "sub/b.xz": lzma.compress(TEXT.encode()),
    }.items():
        write(f"in/{name}", content)
    write("in/empty.txt", "")
    write("in/.hidden", b"\xff")
    out = tmp_path / "out"
    assert run("cut", tmp_path / "in", "-o", out).status == 0
    assert sorted(path.name for path in out.rglob("*")) == ["a.gz", "b.xz", "empty.txt", "sub"]
    assert (
        gzip.decompress((out / "a.gz").read_bytes())
        == lzma.decompress((out / "sub/b.xz").read_bytes())
        == CUT.encode()
    )
    assert run("cut", tmp_path / "in").out == 2 * CUT


def test_two_inputs_never_share_one_name_in_a_folder(run, write, tmp_path):
    assert run("cut", write("x/a", TEXT), write("y/a", TEXT), "-o", f"{tmp_path}/out/").refused(
        "both be written"
    )


def test_writing_over_the_input_is_safe_and_a_failure_leaves_the_old_output(run, write, tmp_path):
    path = write("text", TEXT)
    assert run("cut", path, "-o", path).status == 0
    assert run("cut", path, write("gbk", TEXT.encode("gbk")), "-o", path).refused(
        "gbk, line 1", "--encoding gb18030"
    )
    assert path.read_text() == CUT
    assert sorted(each.name for each in tmp_path.iterdir()) == ["gbk", "text"]


def test_threads_keep_the_order(run, write, monkeypatch):
    monkeypatch.setattr(lines, "_BLOCK_BYTES", 500)
    path = write("text", samples.as_lines(samples.sentences(2000), ""))
    assert run("cut", path, "-j", 4).out == samples.as_lines(
        map(segmenter.cut, path.read_text().splitlines())
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.txt"], "missing.txt: No such file"),
        (["-m", "pkuu"], "one of general, gsd, msr, pku"),
        (["--words", "missing.txt"], "missing.txt"),
        (["-j", "0"], "above 0"),
        (["--format", "conllu", "--search"], "use --format jsonl"),
    ],
)
def test_a_bad_option_gets_one_line(arguments, message, run, write):
    assert run("cut", write("text", TEXT), *arguments).refused(message)
