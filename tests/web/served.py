"""A real server on the loopback address, and a client for it that is no browser."""

import http.client
import json
import os
import signal
import ssl
import subprocess
import time
from contextlib import closing
from urllib.parse import urlsplit

from tests.command import PROGRAM
from tests.terminal import hear_ctrl_c
from tests.web.phone import Phone


class Served:
    def __init__(self, *arguments, port=0, program=PROGRAM, **environment):
        options = ["--host", "127.0.0.1", "--port", str(port), "--json"]
        self.process = subprocess.Popen(
            [*program, "serve", *map(str, arguments), *options],
            bufsize=0,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=os.environ | {"WAKEPY_FAKE_SUCCESS": "1"} | environment,
            preexec_fn=hear_ctrl_c,
        )
        self.environment = environment
        first = self.process.stdout.readline()
        assert first, self.process.communicate()[1]
        self.urls = json.loads(first)
        self.port = urlsplit(self.urls["board"]).port

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.process.kill()
        self.process.communicate()

    def stop(self):
        """Ctrl-C. Gives the documents that it printed; it must have printed no error."""
        self.process.send_signal(signal.SIGINT)
        out, err = self.process.communicate(timeout=30)
        assert (self.process.returncode, err) == (0, b"")
        return list(map(json.loads, out.splitlines()))

    def client(self, name):
        """Return a client of a page by its name, or of a tournament's table by its number."""
        return Client(self.urls["tables"][name - 1] if isinstance(name, int) else self.urls[name])

    def phone(self, name="table"):
        return Phone(self.client(name))


class Client:
    """It connects to the loopback address, whatever name `--address` has put in the link."""

    def __init__(self, url):
        self.url = urlsplit(url)

    def connection(self):
        if self.url.scheme == "http":
            return http.client.HTTPConnection("127.0.0.1", self.url.port, timeout=30)
        context = ssl.create_default_context()
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        return http.client.HTTPSConnection("127.0.0.1", self.url.port, timeout=30, context=context)

    def request(self, path="", body=None, **headers):
        """The status, the text and the headers."""
        with closing(self.connection()) as connection:
            connection.request(
                "GET" if body is None else "POST", self.url.path + path, body, headers
            )
            response = connection.getresponse()
            return response.status, response.read().decode(errors="replace"), response.headers

    def events(self):
        with closing(self.connection()) as connection:
            connection.request("GET", self.url.path + "/events")
            for line in connection.getresponse():
                if line.startswith(b"data: "):
                    yield json.loads(line[6:])

    def regions(self):
        with closing(self.events()) as events:
            return next(it["regions"] for it in events if "regions" in it)

    def now(self):
        return time.time()

    def send(self, tap, query, tap_id=""):
        return json.loads(self.request(f"/tap/{tap}?id={tap_id}", query)[1])

    def upload(self, tap, query, content):
        return json.loads(self.request(f"/upload/{tap}?{query}", content)[1])
