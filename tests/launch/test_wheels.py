"""The check of wheels can fail. `make wheels` runs it whole."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
def test_an_intel_mac_needs_its_bound_on_numba(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    from check_wheels import SYSTEMS, fault

    (intel,) = (system for system in SYSTEMS if system.name == "macOS Intel")
    assert fault(intel, "3.13") == ""
    assert "numba" in fault(intel, "3.14")
    unbounded = tmp_path / "pyproject.toml"
    unbounded.write_text('[project]\nname = "a"\nversion = "1"\ndependencies = ["numba"]')
    assert "numba==" in fault(intel, "3.13", unbounded)
