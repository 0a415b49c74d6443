from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from doodlebox.errors import DoodleboxError
from doodlebox.sketch import binary
from doodlebox.sketch.doodles import WORDS, doodle
from doodlebox_tools.data import download
from doodlebox_tools.data.download import Download

RECORDS = [binary.encode(doodle(word)) for word in WORDS]
FILES = {
    "/binary/ice%20cream.bin": b"".join(RECORDS),
    "/raw/cat.ndjson": b'{"a": 1}\n{"a": 2}\n{"a": 3}',
}


class Bucket(BaseHTTPRequestHandler):
    def do_GET(self):
        server, content = self.server, FILES.get(self.path)
        start = int(self.headers["Range"][6:-1]) if server.ranges else 0
        server.starts.append(start)
        if content is None or start >= len(content):
            self.send_error(404 if content is None else 416)
            return
        self.send_response(206 if server.ranges else 200)
        self.send_header("Content-Length", str(len(content) - start))
        self.end_headers()
        self.wfile.write(content[start : server.cuts.pop() if server.cuts else None])

    def log_message(self, *_):
        pass


@pytest.fixture
def bucket(monkeypatch):
    monkeypatch.setattr(download, "RETRY_S", 0)
    with ThreadingHTTPServer(("127.0.0.1", 0), Bucket) as server:
        server.ranges, server.starts, server.cuts = True, [], []
        server.url = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("ranges", [True, False])
def test_the_first_few_then_more_then_all(bucket, tmp_path, ranges):
    bucket.ranges = ranges
    for first, kept in ((2, 2), (5, 5), (3, 5), (None, 10), (None, 10)):
        Download(bucket.url, "binary", tmp_path, first).run(["ice cream"])
        assert (tmp_path / "ice cream.bin").read_bytes() == b"".join(RECORDS[:kept])
    assert bucket.starts[1] == ranges * len(b"".join(RECORDS[:2]))


def test_a_torn_file_and_a_dropped_connection_are_resumed(bucket, tmp_path):
    (tmp_path / "ice cream.bin").write_bytes(RECORDS[0] + RECORDS[1][:20])
    bucket.cuts = [len(b"".join(RECORDS[:4])) + 7]
    assert Download(bucket.url, "binary", tmp_path, None).run(["ice cream"]) == 10
    assert (tmp_path / "ice cream.bin").read_bytes() == b"".join(RECORDS)
    assert bucket.starts == [len(RECORDS[0]), len(b"".join(RECORDS[:4]))]


def test_a_missing_file_is_named_and_leaves_nothing(bucket, tmp_path):
    with pytest.raises(DoodleboxError, match=r"binary/cat\.bin: 404"):
        Download(bucket.url, "binary", tmp_path / "data", None).run(["cat"])
    assert not list((tmp_path / "data").iterdir())


def test_the_command(bucket, tools, tmp_path):
    options = ["download", "--base-url", bucket.url, "--out", tmp_path, "--format", "raw", "--word"]
    assert "3 drawings of 1 words" in tools(*options, "Cat").stdout
    assert (tmp_path / "cat.ndjson").read_text().count("\n") == 3
    assert "did you mean cat" in tools(*options, "catt").stderr
