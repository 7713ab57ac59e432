import os

import pytest


@pytest.fixture(autouse=True)
def _one_process(monkeypatch):
    """Starting another takes longer than these small courses do."""
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
