"""Serves a folder on loopback, with faults on demand: index_server.py FOLDER [CERTIFICATE KEY]

It prints its port. /FAULT.LABEL/PATH serves PATH with that fault, and counts under FAULT.LABEL; /count/FAULT.LABEL gives
the requests, the bytes of wheels sent, and the most connections at once. It also answers as a proxy.
"""

import base64
import json
import re
import ssl
import sys
import threading
import time
from collections import Counter, defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

ROOT = Path(sys.argv[1])
BLOCK = 1 << 16
LOGIN = b"<!DOCTYPE html><html><form action='/login'><input type=password></form></html>"
LOCK = threading.Lock()
COUNTS: defaultdict[str, Counter[str]] = defaultdict(Counter)
LINE_BUSY_UNTIL: defaultdict[str, float] = defaultdict(float)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, format: str, *args: object) -> None:
        pass

    def add(self, name: str, amount: int = 1) -> int:
        with LOCK:
            self.counts[name] += amount
            self.counts["widest"] = max(self.counts["widest"], self.counts["open"])
            return self.counts[name]

    def head(self, status: int, length: int | None, **headers: str) -> None:
        self.send_response(status)
        if length is None:
            self.close_connection = True
        else:
            self.send_header("Content-Length", str(length))
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()

    def answer(self, status: int, body: bytes = b"", **headers: str) -> None:
        self.head(status, len(body), **headers)
        if self.command == "GET":
            self.wfile.write(body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def do_GET(self) -> None:
        label, _, name = unquote(urlsplit(self.path).path)[1:].partition("/")
        if label == "count":
            return self.answer(200, json.dumps(COUNTS[name]).encode())
        self.counts = COUNTS[label]
        self.fault, _, self.detail = label.partition(".")
        number = self.add("requests")
        self.add("proxied", int(not self.path.startswith("/")))
        self.add("tokens", int(self.headers.get("Authorization", "").startswith("Bearer ")))
        file = ROOT / name
        if self.fault == "password" and self.headers["Authorization"] != "Basic " + base64.b64encode(b"me:s3cret").decode():
            self.answer(401, WWW_Authenticate='Basic realm="index"')
        elif self.fault == "moved":
            self.answer(301, Location=f"/plain.{label}/{name}")
        elif self.fault == "elsewhere" and file.suffix == ".gguf":
            self.answer(302, Location=f"http://localhost:{self.detail}/plain/{name}")
        elif self.fault == "gated" and file.suffix == ".gguf":
            self.answer(403, X_Error_Code="GatedRepo")
        elif self.fault == "portal" or (self.fault == "login" and file.suffix == ".whl"):
            self.answer(200, LOGIN, Content_Type="text/html")
        elif self.fault == "down" or (self.fault == "hiccup" and number in (1, 2, 5)):
            self.answer(503 if number % 2 else 500, b"later")
        elif self.fault == "busy" and (number == 1 or self.counts["open"] >= 2):
            self.answer(429, b"later", Retry_After="1" if number == 1 else "0")
        elif (file / "index.json").is_file() and "json" in self.headers.get("Accept", ""):
            self.answer(200, (file / "index.json").read_bytes(), Content_Type="application/vnd.pypi.simple.v1+json")
        elif (file / "index.html").is_file():
            self.answer(200, (file / "index.html").read_bytes(), Content_Type="text/html")
        elif not file.is_file():
            self.answer(404)
        else:
            self.add("open")
            try:
                self.send_file(file, number)
            except OSError:
                self.close_connection = True
            finally:
                self.add("open", -1)

    def send_file(self, file: Path, number: int) -> None:
        if self.fault.startswith("changes") and number > 2:
            file = file.with_suffix(".new")
        size = file.stat().st_size
        headers = {"ETag": f'"{number if self.fault == "mirrors" else file.suffix}"'}
        if self.fault == "changes-unmarked":
            headers = {}
        asked = re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", ""))
        begin, end = 0, size
        is_odd = self.fault == "odd-node" and number % 3 == 0
        if asked and not self.fault.startswith("whole") and not is_odd:
            begin, end = int(asked[1]), min(int(asked[2] or size) + 1, size)
            if begin >= size:
                return self.answer(416)
            if self.fault == "short-ranges":
                end = min(end, begin + 300_000)
            if self.fault == "wrong-ranges":
                begin, end = 0, end - begin
            self.head(206, end - begin, Content_Range=f"bytes {begin}-{end - 1}/{size}", **headers)
        else:
            self.head(200, None if self.fault == "whole-unsized" else size, **headers)
        if self.command == "HEAD":
            return

        stalls = self.fault == "silent" or (self.fault == "stalls" and number == 2) or (self.fault == "hangs" and begin > size // 2)
        if stalls or is_odd or self.fault in ("drops", "whole-drops") or (self.fault == "whole-drops-once" and number == 1):
            end = begin if self.fault in ("silent", "hangs") else min(end, begin + 700_000)
            self.close_connection = True
        self.send_bytes(file, begin, end)
        if stalls:
            self.rfile.read(1)

    def wait_for_line(self, seconds: float) -> None:
        """All the connections of line.KILOBYTES share that many a second. A late wake-up is made up for."""
        with LOCK:
            end = LINE_BUSY_UNTIL[self.detail] = max(LINE_BUSY_UNTIL[self.detail], time.monotonic() - 0.05) + seconds
        time.sleep(max(0.0, end - time.monotonic()))

    def send_bytes(self, file: Path, begin: int, end: int) -> None:
        rate = float(self.detail.split(".")[0]) * 1e6 if self.fault == "capped" else 0
        block = BLOCK if rate or self.fault == "line" else BLOCK * 16
        start = time.monotonic()
        with file.open("rb") as data:
            for offset in range(begin, end, block):
                count = min(block, end - offset)
                if rate:
                    time.sleep(max(0.0, start + (offset - begin + count) / rate - time.monotonic()))
                if self.fault == "line":
                    self.wait_for_line(count / (float(self.detail.split(".")[0]) * 1e3))
                self.add("bytes", count if file.suffix != ".gz" else 0)
                data.seek(offset)
                self.connection.sendfile(data, offset, count)


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def server_bind(self) -> None:
        # The base class would ask DNS for this machine's name.
        self.socket.bind(self.server_address)

    def handle_error(self, request: object, client_address: object) -> None:
        pass


server = Server(("127.0.0.1", 0), Handler)
if len(sys.argv) > 2:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(sys.argv[2], sys.argv[3])
    server.socket = context.wrap_socket(server.socket, server_side=True)
print(server.socket.getsockname()[1], flush=True)
server.serve_forever()
