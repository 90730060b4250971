"""Reading a user's file, within a limit."""

import tracemalloc

import pytest

from wickhollow.core.problems import Problem
from wickhollow.files.reading import MEGABYTE, read_bytes


@pytest.mark.parametrize("size", [0, MEGABYTE - 1, MEGABYTE, MEGABYTE + 1, 2 * MEGABYTE])
def test_a_file_within_the_limit_is_read_whole(tmp_path, size):
    (tmp_path / "file").write_bytes(b"x" * size)
    assert read_bytes(tmp_path / "file", 2) == b"x" * size


@pytest.mark.parametrize("limit", [1, 2])
def test_one_byte_more_is_refused(tmp_path, limit):
    (tmp_path / "file").write_bytes(bytes(limit * MEGABYTE + 1))
    with pytest.raises(Problem, match=f"limit of {limit} MB"):
        read_bytes(tmp_path / "file", limit)


def test_a_small_file_takes_little_memory_however_high_the_limit(tmp_path):
    (tmp_path / "file").write_bytes(b"small")
    tracemalloc.start()
    read_bytes(tmp_path / "file", 256)
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert most < 2 * MEGABYTE
