import pytest
from hypothesis import HealthCheck, settings

from tests.serving import running_server

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def served():
    """A real `skimlight serve` process."""
    with running_server() as server:
        yield server
