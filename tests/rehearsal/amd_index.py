"""Serves a sandbox's stand-in packages on loopback as AMD's index serves its own: amd_index.py PACKAGES SITE

A package's page is behind a 301, its links are bare file names with no hash, and what is absent gives 403. `rocm` is an
sdist that needs setuptools, which the index carries too: the real one, from the site-packages folder SITE.
It prints its address, and then each request's status and path.
"""

import io
import json
import re
import sys
import tarfile
import zipfile
from collections import defaultdict
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, unquote

PYPROJECT = """
[build-system]
requires = ["setuptools>=70.2.0"]
build-backend = "setuptools.build_meta"

[project]
name = "rocm"
version = "{version}"
dependencies = {dependencies}
scripts = {{rocm-sdk = "rocm_sdk.__main__:main"}}

[project.optional-dependencies]
{extras}
"""


def sdist_for_setuptools(stand_in: Path) -> bytes:
    with tarfile.open(stand_in) as archive:
        files = {one.name.partition("/wheel/")[2]: body.read() for one in archive if (body := archive.extractfile(one))}
    metadata = message_from_bytes(next(data for name, data in files.items() if name.endswith("/METADATA")))
    by_extra: defaultdict[str, list[str]] = defaultdict(list)
    for line in metadata.get_all("Requires-Dist", []):
        requirement, _, extra = str(line).partition("; extra == ")
        by_extra[extra.strip('"')].append(requirement)
    project = PYPROJECT.format(
        version=metadata["Version"],
        dependencies=json.dumps(by_extra.pop("")),
        extras="\n".join(f"{extra} = {json.dumps(needs)}" for extra, needs in by_extra.items()),
    )
    members = {f"src/{name}": data for name, data in files.items() if name.startswith("rocm_sdk/")}
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, data in {**members, "pyproject.toml": project.encode()}.items():
            member = tarfile.TarInfo(f"rocm-{metadata['Version']}/{name}")
            member.size, member.mtime = len(data), int(stand_in.stat().st_mtime)
            archive.addfile(member, io.BytesIO(data))
    return packed.getvalue()


def setuptools_wheel(site: Path) -> tuple[str, bytes]:
    version = next(site.glob("setuptools-*-info")).stem.split("-")[1]
    info = f"setuptools-{version}.dist-info"
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as wheel:
        for file in [*site.glob("setuptools/**/*"), *site.glob("_distutils_hack/*"), site / "distutils-precedence.pth"]:
            if file.is_file() and not {"__pycache__", "tests"} & set(file.relative_to(site).parts):
                wheel.write(file, file.relative_to(site))
        wheel.write(next(site.glob("setuptools-*-info/entry_points.txt")), f"{info}/entry_points.txt")
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: setuptools\nVersion: {version}\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{info}/RECORD", "".join(f"{name},,\n" for name in [*wheel.namelist(), f"{info}/RECORD"]))
    return f"setuptools-{version}-py3-none-any.whl", packed.getvalue()


def read_packages(folder: Path, site: Path) -> dict[str, dict[str, bytes]]:
    files = {file.name: file.read_bytes() for file in folder.glob("*.whl")}
    files |= {file.name: sdist_for_setuptools(file) for file in folder.glob("rocm-*.tar.gz")}
    packages: defaultdict[str, dict[str, bytes]] = defaultdict(dict)
    for name, data in [*files.items(), setuptools_wheel(site)]:
        packages[name.split("-")[0].replace("_", "-")][name] = data
    return dict(packages)


PACKAGES = read_packages(Path(sys.argv[1]), Path(sys.argv[2]))


class Handler(BaseHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass

    def answer(self, status: int, body: bytes = b"", **headers: str) -> None:
        print(f"{status} {self.path}\n", end="", flush=True)
        self.send_response(status)
        for name, value in {"Content-Length": str(len(body)), **headers}.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def do_GET(self) -> None:
        asked = re.fullmatch(r"/rocm/(?:(core|pytorch)/)?whl-next/([^/]+)/([^/]*)", unquote(self.path))
        files = PACKAGES.get(asked[2], {}) if asked else {}
        if not asked or not files or (asked[3] and (not asked[1] or asked[3] not in files)):
            self.answer(403)
        elif not asked[1]:
            self.answer(301, Location=f"/rocm/{'pytorch' if 'torch' in asked[2] else 'core'}/whl-next/{asked[2]}/")
        elif asked[3]:
            self.answer(200, files[asked[3]], Content_Type="application/octet-stream")
        else:
            links = "".join(f'<a href="{quote(name)}">{name}</a><br/>\n' for name in files)
            self.answer(200, f"<!DOCTYPE html>\n<html><body>\n{links}</body></html>".encode(), Content_Type="text/html")


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def server_bind(self) -> None:
        # The base class would ask DNS for this machine's name.
        self.socket.bind(self.server_address)


server = Server(("127.0.0.1", 0), Handler)
print(f"http://127.0.0.1:{server.socket.getsockname()[1]}/rocm/whl-next/", flush=True)
server.serve_forever()
