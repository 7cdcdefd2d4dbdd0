import pytest

from sobremesa.server.addresses import likeliest_lan_address, shared_url
from sobremesa.server.settings import Settings

LAN = "http://192.168.1.7:8000"


def test_the_lan_address_is_a_real_network_s():
    interfaces = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("eth1", "169.254.3.3")]
    interfaces += [("vboxnet0", "192.168.56.1"), ("wlan0", "10.0.0.23"), ("tun0", "10.0.0.2")]
    assert likeliest_lan_address(interfaces) == "10.0.0.23"
    assert likeliest_lan_address(interfaces[:1]) is None


@pytest.mark.parametrize("local", ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"])
def test_an_invitation_never_says_localhost_if_there_is_a_lan(local):
    assert shared_url(Settings(lan_url=LAN), f"http://{local}:8000/") == LAN


def test_an_address_that_reached_the_server_is_good_for_others_too():
    assert shared_url(Settings(lan_url=LAN), "http://pi.local:8000/") == "http://pi.local:8000"
