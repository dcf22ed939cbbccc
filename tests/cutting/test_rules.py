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
    signs = dict(
        zip(batch.offsets.tolist(), map({FREE: "?", SPLIT: "|", JOIN: ""}.get, batch.gaps), strict=True)
    )
    return "".join(signs.get(i, "") + each.strip() for i, each in enumerate(text))[1:]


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
        *[
            "max_retries",
            "K9",
            "4G",
            "RTX4090Ti",
            "CO₂",
            "Ca(OH)₂",
            "m²",
            "e-mail",
            "R&D",
            "node.js",
        ],
        *["hello", "ＨＴＭＬ", "naïve", "nai\u0308ve", "don't", "l’été", "молоко", "γάλα", "حليب", "दूध"],
    ],
)
def test_a_number_or_an_alphabetic_word_is_never_cut_and_the_model_decides_its_ends(whole):
    assert marked(f"甲{whole}乙") == f"甲?{whole}?乙"


def test_a_leading_low_line_belongs_to_the_identifier():
    assert marked("甲_private乙") == "甲|_private?乙"


@pytest.mark.parametrize(
    "word",
    [
        *["http://a.example/x", "https://example.org:8080/a/b.html?q=1&r=%20#top", "ftp://example.net/"],
        *["https://example.org/wiki/A_(b)", "www.example.de", "example.com/path", "EXAMPLE.COM"],
        *["192.168.7.2:3000/items?a=4,5", "http://example.org/at/31.2,121.5"],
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
        ("@某人", "@|某?人"),
        ("end.Next", "end|.|Next"),
        ("75，120，9", "75|，|120|，|9"),
        ("1,23", "1|,|23"),
        ("3-5", "3|-|5"),
        ("-5", "-5"),
        ("是：-5", "是|：|-5"),
        ("是 -5", "是|-5"),
        ("气温-5", "气?温|-?5"),
        ("3月-5月", "3?月|-|5?月"),
        ("是- 5", "是|-|5"),
        ("好……吧", "好|…?…|吧"),
        ("说：“走", "说|：|“|走"),
        ("done.好", "done|.|好"),
        ("用C++写", "用?C++|写"),
        ("5.", "5?."),
        ("1 .5", "1|.|5"),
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


@pytest.mark.parametrize("model", ["pku", "gsd", "general"])
@pytest.mark.parametrize(
    ("odd", "usual"),
    [
        ("\u2f24学\u2f63喜欢\u2fb3乐", "大学生喜欢音乐"),
        ("\u2ed3江的\u2ee5很多", "长江的鱼很多"),
        ("这次\uf983\ufa08很\uf9e0忘", "这次旅行很易忘"),
        ("妳為什麼喜歡這裡", "你为什么喜欢这里"),
        ("作家马克・吐温和玛丽‧雪莱", "作家马克·吐温和玛丽·雪莱"),
        ("答案――也许――在书里", "答案——也许——在书里"),
        ("她问︰几点了", "她问：几点了"),
    ],
)
def test_an_unusual_form_is_cut_as_the_usual_one_and_comes_back_unchanged(odd, usual, model):
    cut = segmenter.load(model).cut
    assert list(map(len, cut(odd))) == list(map(len, cut(usual))) and "".join(cut(odd)) == odd


@pytest.mark.parametrize("hidden", "\u200b\u200c\u200d\u2060\u00ad\u200e\ufe01\ufeff")
def test_an_invisible_character_splits_no_word_and_is_not_lost(hidden):
    assert segmenter.cut(f"我去图{hidden}书馆") == ["我", "去", f"图{hidden}书馆"]
    assert "".join(segmenter.cut(f"{hidden}我{hidden * 2}去 {hidden}")) == f"{hidden}我{hidden * 2}去{hidden}"


def test_without_rules_an_unusual_form_is_read_as_it_is():
    assert scan(new_rules(False), *pack(["\u2f24\u200b"])).units.tolist() == [0x2F24, 0x200B]


@pytest.mark.parametrize(
    ("words", "text", "expected"),
    [
        (["蓝牙耳机"], "藍牙耳機", ["藍牙耳機"]),
        (["藍牙耳機"], "蓝牙耳机", ["蓝牙耳机"]),
        (["ＶＲ眼镜"], "VR眼镜", ["VR眼镜"]),
        (["型号K"], "型号K9", ["型号", "K9"]),
        (["学C"], "学C#", ["学", "C#"]),
        ([("们", "喜")], "我们喜欢", ["我们", "喜欢"]),
        ([("图", "书")], "图书 图书馆", ["图", "书", "图书馆"]),
    ],
)
def test_a_user_word_matches_any_script_and_width_and_harms_no_neighbour(words, text, expected):
    model = segmenter.load(words=words)
    assert model.cut(text) == next(model.cut_many([text], jobs=2)) == expected


def test_search_adds_words_inside_and_across_the_cut_but_no_fragment():
    def search(text, **options):
        return [token.text for token in segmenter.load(**options).tokenize(text, search=True)]

    assert search("人工智能", words=[("人工", "智能")]) == ["人工", "智能"]
    assert search("人工智能", words=["人工", "智能"]) == ["人工", "智能", "人工智能"]
    assert "个人" not in search("那里有三个人")
    assert search("型号XR-200和Hi-Fi") == segmenter.cut("型号XR-200和Hi-Fi")
