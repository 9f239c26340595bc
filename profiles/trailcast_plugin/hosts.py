"""What only a library knows about a host."""

import idna
from publicsuffixlist import PublicSuffixList

SUFFIXES = PublicSuffixList()


def public_suffix(host: str) -> str:
    """The part of a host under which anyone may register a name: `gov.uk` for `metoffice.gov.uk`."""
    return str(SUFFIXES.publicsuffix(host) or "")


def unicode_host(host: str) -> str:
    """A host in its own script. One that is no valid punycode stays as it is."""
    try:
        return ".".join(idna.decode(part) if part.startswith("xn--") else part for part in host.split("."))
    except UnicodeError:
        return host
