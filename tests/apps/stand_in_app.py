"""Stands for ComfyUI's main.py. It notes how it was started, and answers /system_stats for as long as keep-running exists."""

import json
import os
import socket
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import torch

HERE = Path(__file__).parent
DEVICE = torch.cuda.get_device_properties(0)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = json.dumps({"system": {}, "devices": [{"name": f"cuda:0 {DEVICE.name} : native", "type": "cuda"}]}).encode()
        self.send_response(200 if self.path == "/system_stats" else 404)
        self.end_headers()
        self.wfile.write(body)


class Server(HTTPServer):
    timeout = 0.05

    def server_bind(self):
        # The base class would ask DNS for this machine's name.
        self.socket.bind(self.server_address)


server = Server(("127.0.0.1", 0), Handler)
# Wine finds a socket's owner only once the process itself has handled that socket.
server.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
started = {"pid": os.getpid(), "bus": DEVICE.pci_bus_id, "folder": os.getcwd(), "arguments": sys.argv[1:], "variables": dict(os.environ)}
started.update(miopen=torch.backends.cudnn.enabled, attention=torch.chosen.attention)
(HERE / "started.part").write_text(json.dumps(started), encoding="ascii")
(HERE / "started.part").replace(HERE / "started.json")
while (HERE / "keep-running").exists():
    server.handle_request()
