"""The examples in the source, run under the names that the modules are installed by."""

import doctest
from importlib import import_module

import pytest

from tests.support import module_name, shipped_files

MODULES = [module_name(path) for path in shipped_files() if path.suffix == ".py" and b">>> " in path.read_bytes()]


@pytest.mark.parametrize("name", MODULES)
def test_examples(name):
    failed, tried = doctest.testmod(import_module(name))
    assert tried
    assert not failed
