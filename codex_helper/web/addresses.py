"""Where to listen. The adapters are listed and ranked; nothing is found out by connecting somewhere."""

import errno
import ipaddress
import os
import re
import socket
from collections.abc import Iterable

from ..game.errors import Invalid, Usage

DEFAULT_PORT = 8040
LOOPBACK = "127.0.0.1"

_VIRTUAL = re.compile(
    r"^(tun|tap|utun|wg|ppp|zt|br-|veth|virbr|lxc|lxd|cni|ipsec|rmnet)|vpn|docker|vbox|virtualbox|vmnet|vmware|hyper-v|vethernet|wsl|tailscale|zerotier|wireguard|hamachi|lynx"
)
# Where this computer shares its own connection, or has an adapter ready for that.
_SHARED = re.compile(r"^bridge|wi-?fi direct|hosted network|bluetooth")
_WIRELESS = re.compile(r"^(wl|swlan|ap\d|en0$)|wi-?fi|wireless")
_VIRTUALBOX = ipaddress.ip_network("192.168.56.0/24")


def ranked(adapters: Iterable[tuple[str, str]]) -> list[tuple[str, bool]]:
    """Rank adapters, given as (name, IPv4 address), with the likeliest home network first.

    Return each address with whether it can be a home network at all.
    """
    found = []
    for name, text in adapters:
        address, name = ipaddress.ip_address(text), name.lower()
        if not (address.is_loopback or address.is_link_local or address.is_unspecified):
            home = address.is_private and not _VIRTUAL.search(name) and address not in _VIRTUALBOX
            shared = bool(_SHARED.search(name))
            found.append((not home, shared, not _WIRELESS.search(name), not text.startswith("192.168."), text))
    return [(text, not elsewhere) for elsewhere, *_, text in sorted(found)]


def own_addresses() -> list[tuple[str, bool]]:
    import ifaddr

    return ranked(
        (adapter.nice_name, ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)
    )


def choose_addresses(asked: str | None, last: str | None, known: list[tuple[str, bool]]) -> list[str]:
    """Return the addresses to try in turn: the one asked for, or else the last one used and the home networks."""
    if asked is not None:
        return [LOOPBACK if asked.lower() == "localhost" else asked]
    still_mine = last and (last.startswith("127.") or last in ("::1", "0.0.0.0") or last in dict(known))
    found = [*([last] if last and still_mine else []), *(text for text, home in known if home)]
    if not found:
        raise Invalid("no-network", addresses=[LOOPBACK, *dict(known)])
    return found


def listen_on_first(candidates: list[str], port: int, known: list[tuple[str, bool]]) -> socket.socket:
    """Listen on the first usable address. Windows also lists the address of an adapter that is not connected."""
    for address in candidates[:-1]:
        try:
            return listen(address, port, known)
        except Invalid as refusal:
            if refusal.key != "address-unusable":
                raise
    return listen(candidates[-1], port, known)


def listen(address: str, port: int, known: list[tuple[str, bool]]) -> socket.socket:
    if not 0 <= port <= 65535:
        raise Usage("port-range")
    unusable = Invalid("address-unusable", address=address, addresses=[*dict(known), LOOPBACK])
    try:
        family = socket.AF_INET6 if ipaddress.ip_address(address).version == 6 else socket.AF_INET
        listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    except (ValueError, OSError):
        raise unusable from None
    try:
        if os.name != "nt":  # where it would let two hosts share a port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((address, port))
        listener.listen(512)
    except OSError as error:
        listener.close()
        raise Invalid("port-busy", port=port) if error.errno in (errno.EADDRINUSE, errno.EACCES) else unusable from None
    return listener


def link_to(listener: socket.socket, key: str, known: list[tuple[str, bool]]) -> str:
    address, port = listener.getsockname()[:2]
    if ipaddress.ip_address(address).is_unspecified:  # no phone can open that
        address = known[0][0] if known else LOOPBACK
    return f"http://{f'[{address}]' if ':' in address else address}:{port}/{key}"
