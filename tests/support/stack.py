"""Runs the tests with room on Python's stack, which saves an eighth of their time on Python 3.11.

The stack grows in pieces of 16 kB, each asked of the system and handed back at once. Under pytest and Django, calls
cross the edge of a piece ten thousand times a second. One very large frame gets a piece that holds all the others.
"""

import sys

import pytest


@pytest.hookimpl(tryfirst=True)
def pytest_runtestloop(session):
    others = session.config.pluginmanager.subset_hook_caller("pytest_runtestloop", [sys.modules[__name__]])
    return others(session=session)


pytest_runtestloop.__code__ = pytest_runtestloop.__code__.replace(co_stacksize=2**16)
