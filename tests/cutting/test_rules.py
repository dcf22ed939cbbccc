import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

import segmenter
from segmenter.cutting.scan import new_rules, scan
from segmenter.native.arrays import pack
from segmenter.text.batch import FREE, JOIN, SPLIT


def marked(text):
    """The text with | at each gap that must split, and ? at each that is left to the model."""
    batch = scan(new_rules(True), *pack([text]))
    signs = {FREE: "?", SPLIT: "|", JOIN: ""}
    return "".join(signs[gap] + chr(unit) for gap, unit in zip(batch.gaps, batch.units, strict=True))[1:]


@pytest.mark.parametrize(
    "whole",
    [
        *["7", "2048", "6.02", "88.5%", "3‰", "12,345,678", "1,000.25", "6.02e23", "1E-9", "3/4"],
        *["２０４８", "６．０２", "８８．５％", "１，０００", "٣٤٥"],
        *[
            "2029-12-01",
            "2029-12",
            "2029/1/5",
            "23:59",
            "07:05:09",
            "２３：５９",
            "v10.2",
            "V1.0.33",
            "10.0.0.1",
        ],
        *["hello", "ＨＴＭＬ", "naïve", "nai\u0308ve", "don't", "l’été", "молоко", "γάλα", "حليب", "दूध"],
    ],
)
def test_a_number_or_an_alphabetic_word_is_never_cut_and_the_model_decides_its_ends(whole):
    assert marked(f"甲{whole}乙") == f"甲?{whole}?乙"


@pytest.mark.parametrize(
    "word",
    [
        *["http://a.example/x", "https://example.org:8080/a/b.html?q=1&r=%20#top", "ftp://example.net/"],
        *["https://example.org/wiki/A_(b)", "www.example.de", "example.com/path", "EXAMPLE.COM"],
        *["li.na+news@mail.example.cn", "a_b@example.org"],
        *[
            "😀",
            "👩🏾‍🔬",
            "🇧🇷",
            "❤️",
            "#️⃣",
            "7️⃣",
            "🏳️‍🌈",
            "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
        ],
    ],
)
def test_an_address_or_an_emoji_is_one_word(word):
    assert marked(f"甲{word}乙") == f"甲|{word}|乙"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(http://a.cn/x)", "(|http://a.cn/x|)"),
        ("http://a.cn/x.", "http://a.cn/x|."),
        ("http://a.cn/x, y", "http://a.cn/x|,|y"),
        ("a@b.cn。", "a@b.cn|。"),
        ("@某人", "@?某?人"),
        ("end.Next", "end?.?Next"),
        ("75，120，9", "75|，|120|，|9"),
        ("1,23", "1|,|23"),
        ("3-5", "3?-?5"),
        ("5.", "5?."),
        ("1 .5", "1|.?5"),
        ("🇧🇷🇯🇵", "🇧🇷|🇯🇵"),
        ("😀😀", "😀|😀"),
        ("葛\U000e0100城", "葛\U000e0100?城"),
    ],
)
def test_a_rule_stops_where_its_kind_ends(text, expected):
    assert marked(text) == expected


def test_every_unicode_white_space_splits_even_with_the_rules_off():
    spaces = [chr(code) for code in range(0x110000) if chr(code).isspace()]
    for model in (segmenter.load(), segmenter.load(rules=False)):
        assert all(model.cut(f"图{space}书") == ["图", "书"] for space in spaces)


@given(st.text("a猫\u0301\u200d\ufe0f👩🏾🇧🇷❤\u0915\u094d\u093f\u0600\u1100\u1161\u11a8가각\x01", max_size=12))
def test_no_grapheme_cluster_is_cut(text):
    cuts = {token.start for token in segmenter.load().tokenize(text)}
    assert cuts <= {cluster.start() for cluster in regex.finditer(r"\X", text)}


def test_without_rules_every_gap_is_the_models():
    assert scan(new_rules(False), *pack(["a1.5😀"])).gaps.tolist() == [SPLIT, FREE, FREE, FREE, FREE]


def test_traditional_and_full_width_text_is_cut_like_its_plain_form_and_returned_unchanged():
    assert segmenter.cut("他们讨论经济发展的问题") == ["他们", "讨论", "经济", "发展", "的", "问题"]
    assert segmenter.cut("他們討論經濟發展的問題") == ["他們", "討論", "經濟", "發展", "的", "問題"]
    assert segmenter.cut("增加了１５％") == ["增加", "了", "１５％"]
