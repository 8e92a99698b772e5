"""This machine's addresses and ports. Nothing here sends a packet off the machine."""

import errno
import socket
import sys
import time
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from ipaddress import IPv4Address, IPv4Network

import psutil

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
DEFAULT_PORT = 8000
HOME_ROUTERS = IPv4Network("192.168.0.0/16")
# Containers, virtual machines and VPNs: a phone on the Wi-Fi is on none of these.
VIRTUAL = ("br-", "bridge", "docker", "lxc", "lxd", "tailscale", "tun", "utun", "v", "wg", "zt")


def local_address(port: int = DEFAULT_PORT) -> str:
    return f"http://localhost:{port}"


def lan_addresses() -> list[str]:
    """This machine's addresses, with the one that a phone most likely reaches first."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.startswith(VIRTUAL), ip not in HOME_ROUTERS, not ip.is_private, ip)
        for name, addresses in psutil.net_if_addrs().items()
        if name in up
        for ip in (IPv4Address(each.address) for each in addresses if each.family == socket.AF_INET)
        if not (ip.is_loopback or ip.is_link_local)
    ]
    return [str(ip) for *_, ip in sorted(found)]


def host_names() -> list[str]:
    name = socket.gethostname()
    short = name.partition(".")[0]
    return [name, short, *(f"{short}.{suffix}" for suffix in ("local", "lan", "home.arpa"))]


def claim(host: str, port: int) -> socket.socket:
    """Exit unless the port is free, and keep other Tablekeeps off it until the result is closed.

    granian would share a taken port with another granian, and each get half the visitors. It takes
    seconds to get as far as listening, so the claim is on the UDP port of the same number: only one
    program can have that, and the system takes it back however that program ends.
    """
    # The web server of a launcher that was just killed may take a moment to leave.
    deadline = time.monotonic() + 2.5
    while True:
        claimed = socket.socket(type=socket.SOCK_DGRAM)
        try:
            claimed.bind((LOOPBACK, port))
            socket.create_server((host, port)).close()
            return claimed
        except OSError as error:
            claimed.close()
            if error.errno != errno.EADDRINUSE:
                sys.exit(f"Port {port} is not open to this user; choose another with --port.")
            if time.monotonic() > deadline:
                sys.exit(f"Port {port} is taken by another program; choose another with --port.")
        time.sleep(0.1)


def is_healthy(port: int) -> bool:
    with closing(HTTPConnection(LOOPBACK, port, timeout=10)) as connection:
        try:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
        except OSError, HTTPException:
            return False
