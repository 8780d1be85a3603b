"""Answers on a free loopback port, which it prints, in the way that the first part of the path names."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TOKEN = b'{"response":"b","done":false}\n'
ANSWERS = {
    "fine": (200, TOKEN + b'{"response":"c","done":true,"eval_count":2,"eval_duration":500000000}\n'),
    "stream-error": (200, TOKEN + b'{"error":"the runner has stopped"}\n'),
    "failed-load": (500, b'{"error":"llama runner process has terminated"}'),
    "never-done": (200, TOKEN),
    "wrong-shape": (200, b'{"response":[1],"done":true}'),
    "plain-405": (405, b"405 method not allowed"),
    "empty-502": (502, b""),
    "dies": (200, TOKEN),
    "too-deep": (200, b'{"done":true,"context":' + b"[" * 100_000 + b"]" * 100_000 + b"}"),
    "long-context": (200, b'{"parameters":"num_ctx                        1.048576e+06\\nmain_gpu                       0"}'),
}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        self.rfile.read(int(self.headers.get("Content-Length", "0")))
        way = self.path.split("/")[1]
        if way == "stalls":
            threading.Event().wait()
        status, body = ANSWERS.get(way, (200, b"<html>Another program is here.</html>"))
        self.send_response(status)
        self.send_header("Content-Length", str(len(body) + (100 if way == "dies" else 0)))
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self) -> None:
        self.do_POST()

    def log_message(self, format: str, *args: object) -> None:
        pass


server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
print(server.server_address[1], flush=True)
server.serve_forever()
