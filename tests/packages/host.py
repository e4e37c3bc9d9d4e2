"""A web host on localhost that compresses, notes what it sends, and can be made to fail."""
import gzip
import mimetypes
import threading
import urllib.parse
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

FIRST_FRAME = "/first-frame"

# For before_each_page. The page stops in its first drawing call until the host has heard of it.
TELL_FIRST_FRAME = """
for (const [{ prototype }, name] of [[WebGLRenderingContext, "drawArrays"],
                                     [CanvasRenderingContext2D, "putImageData"]]) {
  const draw = prototype[name];
  prototype[name] = function (...rest) {
    if (this.canvas.id === "canvas" && !window.firstFrame) {
      window.firstFrame = performance.now();
      const request = new XMLHttpRequest();
      request.open("GET", "%s", false);
      try { request.send(); } catch {}
    }
    return draw.apply(this, rest);
  };
}
""" % FIRST_FRAME


class Handler(BaseHTTPRequestHandler):
    server: "Host"

    def log_message(self, format: str, *arguments: Any) -> None:
        pass

    def do_GET(self) -> None:
        path = urllib.parse.unquote(urllib.parse.urlsplit(self.path).path)
        file = self.server.folder / (path[1:] + ("index.html" if path.endswith("/") else ""))
        for part, fault in list(self.server.faults.items()):
            if part in path:
                self.server.failed.append(path)
                return fault(self)
        if file.is_file():
            self.answer(200, file.read_bytes(), mimetypes.guess_type(file)[0], path)
        else:
            self.answer(404, b"", "text/plain", path)

    def answer(self, status: int, content: bytes, kind: str | None, path: str = "",
               lost: int = 0) -> None:
        body = self.server.compressed(content)
        self.server.sent.append((path, len(body)))
        self.send_response(status)
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body) + lost))
        self.send_header("Cache-Control", self.server.caching)
        self.end_headers()
        self.wfile.write(body)


def hang_up(handler: Handler) -> None:
    handler.close_connection = True


def refuse(handler: Handler) -> None:
    handler.answer(503, b"Busy", "text/plain")


def break_off(handler: Handler) -> None:
    handler.answer(200, b"The start", None, lost=1000)


def ask_to_log_in(handler: Handler) -> None:
    handler.answer(200, b"<h1>Welcome to the hotel</h1>", "text/html")


class Host(ThreadingHTTPServer):
    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = folder
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.caching = "max-age=600"  # As GitHub Pages has it.
        self.faults: dict[str, Callable[[Handler], None]] = {}  # By a part of the path.
        self.failed: list[str] = []
        self.sent: list[tuple[str, int]] = []
        self.bodies: dict[bytes, bytes] = {}
        threading.Thread(target=self.serve_forever).start()

    def server_close(self) -> None:
        self.shutdown()
        super().server_close()

    def compressed(self, content: bytes) -> bytes:
        if content not in self.bodies:
            self.bodies[content] = gzip.compress(content, 6)
        return self.bodies[content]

    def before_first_frame(self) -> list[tuple[str, int]]:
        return self.sent[:[path for path, _ in self.sent].index(FIRST_FRAME)]
