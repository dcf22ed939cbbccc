"""The strings of short words, which the kernels hand out again rather than make anew.

A slot holds a word's code points, packed, and its string. A word takes its slot from whichever had it, so the
common words are nearly always there. Only the GIL guards the slots: without one, the last item turns them
off.
"""

import mmap
import sys

SLOT_BITS = 15
# The pages are private to each process, and cost nothing until they are written.
STRINGS = memoryview(mmap.mmap(-1, 8 * ((2 << SLOT_BITS) + 1), access=mmap.ACCESS_COPY)).cast("q")
STRINGS[-1] = "free-threading" not in sys.version
