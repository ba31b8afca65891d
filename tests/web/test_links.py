import pytest
from django.template import Context, Template
from django.test.utils import override_script_prefix
from django.urls import NoReverseMatch


def link(arguments):
    return Template("{% url " + arguments + " %}").render(Context())


@pytest.mark.parametrize("prefix", ["/", "/larp/", "/abcdef/"])
def test_a_link_follows_its_id_and_the_sub_path(prefix):
    with override_script_prefix(prefix):
        assert link("'account'") == f"{prefix}account/"
        assert link("'ledger' 'joan1'") == f"{prefix}characters/joan1/ledger/"
        assert link("'ledger' 'kit-2'") == f"{prefix}characters/kit-2/ledger/"
        assert link("'site:account' 7") == f"{prefix}site/accounts/7/"


@pytest.mark.parametrize("id", ["", "../x", "é"])
def test_an_id_that_the_route_does_not_take_is_an_error(id):
    with pytest.raises(NoReverseMatch):
        link(f"'ledger' '{id}'")
