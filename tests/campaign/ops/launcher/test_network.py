import socket
from types import SimpleNamespace

import psutil

from campaign.ops.launcher import network


def test_the_wifi_comes_before_bridges_and_vpns_and_dead_interfaces_are_left_out(monkeypatch):
    interfaces = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "virbr0": "192.168.122.1",
        "unplugged": "192.168.0.9",
        "eth1": "169.254.3.4",
        "wlan0": "10.0.0.7",
    }
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in interfaces.items()
    }
    stats = {name: SimpleNamespace(isup=name != "unplugged") for name in interfaces}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)

    assert network.lan_addresses() == ["10.0.0.7", "192.168.122.1", "172.17.0.1"]
