import os
from pathlib import Path

import pytest


@pytest.fixture
def coral_models():
    if not os.environ.get("CORAL_MODELS_DIR"):
        pytest.skip("needs models from google-coral/test_data: set CORAL_MODELS_DIR")
    return Path(os.environ["CORAL_MODELS_DIR"])
