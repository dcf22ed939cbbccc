import errno
import os
import threading

import pytest

from segmenter.formats.atomic import writing


def test_a_disk_that_fails_once_in_the_middle_of_a_stream_leaves_the_old_file(write, monkeypatch):
    old, failed = write("old", "precious"), threading.Event()

    def fsync(descriptor):
        if not failed.is_set():
            failed.set()
            raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(OSError, match="old"), writing(old, streamed=True) as file:
        file.write(b"new")
        assert failed.wait(30)
    assert old.read_text() == "precious" and list(old.parent.iterdir()) == [old]
