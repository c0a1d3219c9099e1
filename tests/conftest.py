import pytest

from tests.support.model_server import ModelServer


@pytest.fixture(autouse=True)
def lantern_home(tmp_path_factory, monkeypatch):
    """Keeps every test away from real saves and settings. Models stay where they are."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("LANTERN_HOME", str(home))
    return home


@pytest.fixture
def model_server(tmp_path, monkeypatch):
    """A loopback server of models, and an empty model folder to install them in."""
    monkeypatch.setenv("LANTERN_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ModelServer() as server:
        yield server
