import pytest

pytest.register_assert_rewrite("tests.system.whole_campaign.readings")
