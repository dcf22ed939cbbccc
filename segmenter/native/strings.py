"""What the kernels that make strings share with Python, which needs no NumPy for it."""

import ctypes
import mmap
import sys


def characters_at() -> int:
    """Where a two-byte string's characters start, after its header; or 0 if this Python lays it out otherwise."""
    sample = "".join(map(chr, (0x4E00, 0x9FA5)))
    content = f"{sample}\0".encode(f"utf-16-{sys.byteorder[0]}e")
    start = sys.getsizeof(sample) - len(content)
    return start if ctypes.string_at(id(sample) + start, len(content)) == content else 0


# The one-character strings made so far, by code point, and last `characters_at()`. Two words in five are one
# character long. The pages are private to each process, and cost nothing until they are written.
SINGLES = memoryview(mmap.mmap(-1, 8 * (sys.maxunicode + 2), access=mmap.ACCESS_COPY)).cast("q")
SINGLES[-1] = characters_at()
