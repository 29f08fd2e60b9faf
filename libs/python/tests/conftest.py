"""The built command, and one real arena for all tests."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import parlor

ROOT = Path(__file__).parents[3]
PARLOR = [shutil.which("node"), str(ROOT / "dist/apps/cli/src/main.js")]

# No setting of the user's may point a test at a real arena.
for name in list(os.environ):
    if re.match(r"PARLOR_|OPENAI_|DATABASE_URL$|REDIS_URL$|PORT$|HOST$", name):
        del os.environ[name]
os.environ |= {
    "PARLOR_COMMAND": shlex.join(PARLOR),
    "PYTHONPATH": str(ROOT / "libs/python/src"),
    "no_proxy": "127.0.0.1",
    "NODE_OPTIONS": f"--require {json.dumps(str(ROOT / 'scripts/short-lived.cjs'))}",
}


def command(*arguments, cwd):
    """Runs the command, which has to succeed."""
    done = subprocess.run([*PARLOR, *arguments], cwd=cwd, capture_output=True, text=True, timeout=600, check=False)
    assert done.returncode == 0, done.stderr
    return done


@pytest.fixture(scope="session")
def url(tmp_path_factory):
    settings = {"PORT": "0", "PARLOR_GAMES_PER_HOUR": "0", "PARLOR_DATA_DIR": str(tmp_path_factory.mktemp("arena"))}
    settings |= {"PARLOR_GAMES": "textarena:Nim-v0,openspiel:kuhn_poker", "PARLOR_PYTHON": sys.executable}
    with subprocess.Popen(
        [*PARLOR, "serve"], env=os.environ | settings, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as server:
        try:
            address = next(found[1] for line in server.stdout if (found := re.search(r"Parlor is at (\S+)", line)))
            threading.Thread(target=server.stdout.read, daemon=True).start()
            yield address
        finally:
            server.kill()


@pytest.fixture
def client(url):
    with parlor.Client(url) as opened:
        yield opened


@pytest.fixture
def listen():
    """Serves `answer(request)` on loopback. That gives a status, headers and a body, or None to drop the connection."""
    servers = []

    def start(answer):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                self.body = self.rfile.read(int(self.headers.get("content-length", 0)))
                if reply := answer(self):
                    status, headers, body = reply
                    self.send_response(status)
                    for header, value in {"content-type": "application/json", **headers}.items():
                        self.send_header(header, value)
                    self.end_headers()
                    self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

            do_POST = do_GET

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

        servers.append(Server(("127.0.0.1", 0), Handler))
        threading.Thread(target=servers[-1].serve_forever, args=[0.02], daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_port}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()
