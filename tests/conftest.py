from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("quick", max_examples=100, derandomize=True, database=None, deadline=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def shared_files():
    """Real data files, which are kept beside the checkout because they may not be committed."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "files"
    if not folder.is_dir():
        pytest.skip("the real data files are not in ../shared/files beside the checkout")
    return folder
