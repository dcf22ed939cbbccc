"""The layers. Each runs forward at once, and leaves its backward step on the tape.

They hold no arithmetic of their own: products go to the device's BLAS, and the rest to its kernels.
N units lie in sentence order. Of L lengths, the segment of length l + 1 from unit i is row l N + i.
"""
