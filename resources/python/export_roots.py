"""Writes the root certificates that the system trusts to the file named, as PEM."""

import ssl
import sys
from pathlib import Path

roots = ssl.create_default_context().get_ca_certs(binary_form=True)
Path(sys.argv[1]).write_text("".join(map(ssl.DER_cert_to_PEM_cert, roots)), encoding="ascii")
