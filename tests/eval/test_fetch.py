"""Downloads, from a server on the loopback interface."""

import gzip
import hashlib
import http.server
import tarfile
import threading

import pytest

from corpora.fetch import fetch
from corpora.manifest import Edition, read_manifest
from segmenter import SegmenterError

CONTENT = "猫 看 书\n".encode() * 100
DIGEST = hashlib.sha256(CONTENT).hexdigest()
ENTRY = tarfile.TarInfo("model-1.0/vocab/train")
ENTRY.size = len(CONTENT)
ARCHIVE = gzip.compress(ENTRY.tobuf() + CONTENT + bytes(10240))


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    finished = threading.Event()

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path == "/stalled":
                finished.wait()
                return
            self.send_response(404 if self.path == "/absent" else 200)
            self.send_header("Content-Length", str(len(ARCHIVE if self.path == "/tar" else CONTENT)))
            self.end_headers()
            self.wfile.write(
                {"/cut": CONTENT[:50], "/wrong": CONTENT[::-1], "/tar": ARCHIVE}.get(self.path, CONTENT)
            )

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}"
        finished.set()
        running.shutdown()


def official(url=None):
    return Edition("official", "set/train", url, DIGEST)


def test_a_download_is_verified_and_not_repeated(server, tmp_path):
    fetch({"": [official(f"{server}/whole")]}, tmp_path, None)
    fetch({"": [official(f"{server}/absent")]}, tmp_path, None)
    assert (tmp_path / "set/train").read_bytes() == CONTENT


@pytest.mark.parametrize(
    ("path", "reason"),
    [("cut", "cut after 50"), ("wrong", "wrong digest"), ("absent", "Not Found"), ("stalled", "timed out")],
)
def test_a_failed_download_leaves_nothing_and_says_which_file_to_put_where(path, reason, server, tmp_path):
    with pytest.raises(SegmenterError, match=f"{server}/{path}\n +as {tmp_path}/set/train .*{reason}"):
        fetch({"": [official(f"{server}/{path}")]}, tmp_path, None, timeout=0.3 if path == "stalled" else 30)
    assert list(tmp_path.iterdir()) == []


def test_a_variant_from_the_mirror_is_kept_apart_until_the_official_file_beats_it(write, tmp_path):
    variant = Edition("partial", "set/part", sha256=hashlib.sha256(CONTENT[:60]).hexdigest())
    files, data, mirror = {"": [official(), variant]}, tmp_path / "data", tmp_path / "mirror"
    write("mirror/set/part.gz", gzip.compress(CONTENT[:60]))
    assert fetch(files, data, mirror) == [variant]
    assert (data / "partial/set/part").read_bytes() == CONTENT[:60]
    write("mirror/set/train", CONTENT)
    assert fetch(files, data, mirror) == [official()]


def test_a_blob_digest_is_gits():
    assert Edition("official", "empty", blob="e69de29bb2d1d6434b8b29ae775ad8c2e48c5391").matches(b"")


def test_every_file_of_the_manifest_has_a_url_a_digest_and_terms():
    files, terms = read_manifest()
    for name, editions in files.items():
        assert (editions[0].url or editions[0].source).startswith("https://") and terms[name.split("/")[0]]
        assert all(edition.sha256 or edition.blob for edition in editions)


def test_a_member_is_taken_from_its_archive(server, tmp_path):
    fetch(
        {"": [Edition("official", "set/train", f"{server}/tar", DIGEST, member="vocab/train")]},
        tmp_path,
        None,
    )
    assert (tmp_path / "set/train").read_bytes() == CONTENT


def test_an_optional_file_that_cannot_be_had_is_named_and_the_rest_goes_on(write, tmp_path, capsys):
    files = {"a": [Edition("official", "set/more", source="there", optional=True)], "b": [official()]}
    assert fetch(files, tmp_path / "data", write("mirror/set/train", CONTENT).parents[1]) == [official()]
    assert "set/more" in capsys.readouterr().out


@pytest.mark.parametrize("spoilt", ["data/set/train", "mirror/set/train"])
def test_an_official_file_with_a_wrong_digest_is_not_passed_over_in_silence(spoilt, write, tmp_path, capsys):
    variant = Edition("partial", "set/part", sha256=DIGEST)
    write("mirror/set/part", CONTENT)
    write(spoilt, CONTENT[1:])
    assert fetch({"": [official(), variant]}, tmp_path / "data", tmp_path / "mirror") == [variant]
    assert f"{spoilt} has the wrong digest" in capsys.readouterr().out


def test_a_file_with_the_wrong_digest_is_named_when_it_is_passed_over(write, tmp_path, capsys):
    variant = Edition("partial", "set/part", sha256=DIGEST)
    wrong = write("mirror/set/train", "other")
    write("mirror/set/part", CONTENT)
    assert fetch({"": [official(), variant]}, tmp_path / "data", tmp_path / "mirror") == [variant]
    assert f"{wrong} has the wrong digest" in "".join(capsys.readouterr())
