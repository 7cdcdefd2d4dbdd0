"""The address that other people's phones can reach."""

import ipaddress
import socket
from collections.abc import Iterable
from dataclasses import dataclass

import psutil

from sobremesa.hosting.share.tunnel import Tunnel
from sobremesa.server.addresses import Address, Reach, is_local

# Containers, virtual machines and VPNs have private addresses too, which no phone can reach.
_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware", "lxc", "lxd"),
    *("podman", "cni", "tun", "tap", "utun", "wg", "tailscale", "zt", "bridge"),
)
_HOME_NETWORKS = [
    ipaddress.IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
]


@dataclass(frozen=True)
class ServerAddress(Address):
    bound_to: tuple[str, int]
    """The address and port that the server listens on."""
    public_url: str | None = None
    tunnel: Tunnel | None = None

    def own_url(self) -> str:
        """Returns where this computer reaches the server."""
        host, port = self.bound_to
        return url_of("localhost" if ipaddress.ip_address(host).is_unspecified else host, port)

    def lan_url(self) -> str | None:
        """Returns where phones reach it now, if they can. The computer may change networks."""
        host, port = self.bound_to
        address = lan_address() if ipaddress.ip_address(host).is_unspecified else host
        return None if address is None or is_local(url := url_of(address, port)) else url

    def site_for(self, asked_at: str) -> str:
        given = self.public_url if self.tunnel is None else self.tunnel.url
        return given or (is_local(asked_at) and self.lan_url()) or super().site_for(asked_at)

    def reach_of(self, link: str) -> Reach:
        if self.tunnel is None:
            return super().reach_of(link)
        if not self.tunnel.is_up:
            return "down"
        return "lasting" if self.tunnel.tool.keeps_address else "passing"

    def changing_site(self) -> str | None:
        return None if self.tunnel is None or self.tunnel.tool.keeps_address else self.tunnel.url


def lan_address() -> str | None:
    """Picks this computer's address from its list of interfaces. Nothing is sent anywhere."""
    links = psutil.net_if_stats()
    return likeliest_lan_address(
        (name, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and (name not in links or links[name].isup)
    )


def likeliest_lan_address(interfaces: Iterable[tuple[str, str]]) -> str | None:
    ranked = []
    for name, text in interfaces:
        address = ipaddress.IPv4Address(text)
        if not (address.is_loopback or address.is_link_local):
            outside = [address not in network for network in _HOME_NETWORKS]
            ranked.append((name.lower().startswith(_VIRTUAL), outside, text))
    return min(ranked)[2] if ranked else None


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
