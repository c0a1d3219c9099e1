import pytest


@pytest.fixture(autouse=True)
def lantern_home(tmp_path_factory, monkeypatch):
    """Keeps every test away from real saves and settings. Models stay where they are."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("LANTERN_HOME", str(home))
    return home
