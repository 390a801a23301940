"""What readers have pickled still loads."""

import pickle
from base64 import b64decode

import pytest

import konverty

# pickle.dumps(split_three(5)), as version 1.1 wrote it.
PICKLED = """
gASVDAEAAAAAAACMDmtvbnZlcnR5LnNwbGl0lIwFU3BsaXSUk5SMFm51bXB5Ll9jb3JlLm11bHRpYXJyYXmUjAxfcmVjb25z
dHJ1Y3SUk5SMBW51bXB5lIwHbmRhcnJheZSTlEsAhZRDAWKUh5RSlChLAUsDhZRoBowFZHR5cGWUk5SMAmk4lImIh5RSlChL
A4wBPJROTk5K/////0r/////SwB0lGKJQxgEAAAAAAAAAAIAAAAAAAAAAwAAAAAAAACUdJRiaAVoCEsAhZRoCoeUUpQoSwFL
AYWUaBKJQwgBAAAAAAAAAJR0lGJoBWgISwCFlGgKh5RSlChLAUsBhZRoEolDCAAAAAAAAAAAlHSUYoeUgZQu
"""


@pytest.mark.parametrize("module", [b"konverty.split", b"konverty.split.result"])
def test_a_pickled_split_loads_under_the_module_of_each_release(module):
    unframed = b64decode(PICKLED)[11:]  # a frame holds its own length
    stored = unframed.replace(b"\x0ekonverty.split", bytes([len(module)]) + module)
    assert module in stored
    split = pickle.loads(stored)
    assert type(split) is konverty.Split
    assert split.take(list("абвгд")) == (["д", "в", "г"], ["б"], ["а"])
