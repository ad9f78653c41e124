"""Every released name is still there. More may have come."""

import pytest

from release import observing
from support import foxprint

RELEASED = observing.recorded("interface.json")


def lost(released, now):
    return sorted(set(released) - set(now))


@pytest.mark.parametrize("name", RELEASED["options"])
@pytest.mark.quick
def test_a_command_keeps_its_options(name):
    assert lost(RELEASED["options"][name], observing.options(name)) == []


@pytest.mark.parametrize("call", RELEASED["calls"])
def test_a_call_keeps_its_status_files_and_json_keys(call, tmp_path):
    released, now = RELEASED["calls"][call], observing.outcome(call, observing.copied(tmp_path))
    assert now["status"] == released["status"]
    assert lost(released["files"], now["files"]) == []
    assert lost(released["keys"], now["keys"]) == []


def test_the_rules_keep_their_names():
    assert lost(RELEASED["rules"], observing.rules()) == []
    assert [rule for rule in RELEASED["rules"] if foxprint("explain", rule).code] == []


@pytest.mark.quick
def test_the_preview_keeps_its_routes_and_json_keys():
    released = RELEASED["preview"]
    now = observing.served(released["routes"])
    assert now["routes"] == released["routes"]
    assert lost(released["keys"], now["keys"]) == []
