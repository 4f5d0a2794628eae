"""What one link can do to a server of its own, on the loopback address. It needs Linux."""

import io
import resource
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from PIL import Image

from setref.limits import MEGABYTE
from tests.benchmarks.jobs import SETREF, Job, home
from tests.vision.drawn import dealt
from tests.web.served import Served

BUDGET, CAP = 400, 1_000
"""These are megabytes. A server that passes the cap is not flooded any further."""


def floods(folder):
    """Table 1 floods the server in three ways at once, while the host and table 2 carry on."""
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    job = Job([], home(folder, "floods"))
    job.run(SETREF, "tournament", "start", "cup", *"abcdefgh")
    Image.fromarray(dealt(1, 3, 5, (4000, 3000))[1].picture).save(file := io.BytesIO(), "JPEG")
    photo = file.getvalue()
    with ExitStack() as stack:
        served = Served("--tournament", "cup", program=[SETREF], **job.environment)
        stack.enter_context(served)
        greedy, host, other = map(served.client, (1, "host", 2))
        own, others = (
            f"/upload/photo_of_table?{served.phone(n).aim('Is there a SET?').query}" for n in (1, 2)
        )

        def send(method, path, body=None, **headers):
            assert _peak(served) < CAP
            connection = stack.enter_context(closing(greedy.connection()))
            with suppress(ConnectionError):
                connection.request(method, greedy.url.path + path, body, headers)
            time.sleep(0.01)  # Any faster, and the requests would simply be refused.
            return connection

        def refusals():
            return (host.request()[0] != 200) + ("polygon" not in other.request(others, photo)[1])

        for _ in range(1_100):
            send("GET", "/events")
        yield "1,100 streams of one link, others refused", refusals(), 0
        for _ in range(6):
            send("POST", own, bytes(49 * MEGABYTE), **{"Content-Length": 50 * MEGABYTE})
        yield "six stalled uploads, others refused", refusals(), 0
        heavy = photo.ljust(20 * MEGABYTE, b"\0")
        for _ in range(40):
            send("POST", own, heavy).close()
        yield "40 abandoned photos of 20 MB, others refused", refusals(), 0
        yield "through all three, the peak, MB", _peak(served), BUDGET


def _peak(served):
    status = Path(f"/proc/{served.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
