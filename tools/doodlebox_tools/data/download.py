"""Fetches Google's files. Each is kept as a run of whole drawings, so it resumes from its size."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus
from itertools import islice
from pathlib import Path
from threading import Event
from typing import IO
from urllib.parse import quote

import httpx
from rich.progress import Progress

from doodlebox.errors import DoodleboxError
from doodlebox.sketch import binary
from doodlebox_tools.progress import console

AT_ONCE = 4
TRIES = 4
RETRY_S = 1.0
CHUNK_BYTES = 1 << 20


def _line_ends(data: binary.Buffer) -> Iterator[int]:
    at = 0
    while at := data.find(b"\n", at) + 1:
        yield at


@dataclass
class _Tally:
    """Counts whole drawings in a stream of bytes, up to a limit."""

    ends: Callable[[binary.Buffer], Iterator[int]]
    limit: int | None
    drawings: int = 0
    size: int = 0
    rest: bytes = b""

    @property
    def is_full(self) -> bool:
        return self.drawings == self.limit

    def take(self, chunk: bytes) -> bytes:
        data = self.rest + chunk
        ends = list(islice(self.ends(data), self.limit and self.limit - self.drawings))
        cut = ends[-1] if ends else 0
        self.drawings, self.size, self.rest = self.drawings + len(ends), self.size + cut, data[cut:]
        return data[:cut]


@dataclass(frozen=True)
class Download:
    base_url: str
    form: str  # binary, simplified or raw
    folder: Path
    first: int | None
    _stop: Event = field(default_factory=Event)

    def run(self, words: Sequence[str]) -> int:
        """Returns the number of drawings now on disk, counted up to `first` a word."""
        self.folder.mkdir(parents=True, exist_ok=True)
        headers = {"Accept-Encoding": "identity"}  # ranges count stored bytes
        with (
            httpx.Client(headers=headers, timeout=30, follow_redirects=True) as client,
            Progress(console=console, disable=not console.is_terminal) as progress,
            ThreadPoolExecutor(AT_ONCE) as pool,
        ):
            try:
                counts = pool.map(partial(self._word, client, progress), words)
                return sum(progress.track(counts, len(words), description="Words"))
            finally:
                self._stop.set()

    def _word(self, client: httpx.Client, progress: Progress, word: str) -> int:
        is_binary = self.form == "binary"
        path = self.folder / f"{word}.{'bin' if is_binary else 'ndjson'}"
        url = f"{self.base_url.rstrip('/')}/{self.form}/{quote(path.name)}"
        task, cause = progress.add_task(word, total=None), ""
        try:
            for attempt in range(TRIES):
                time.sleep(RETRY_S * attempt)
                tally = _Tally(binary.record_ends if is_binary else _line_ends, self.first)
                try:
                    with path.open("a+b") as file:
                        self._fill(client, url, file, tally, partial(progress.update, task))
                    return tally.drawings
                except httpx.HTTPStatusError as error:
                    cause = f"{error.response.status_code} {error.response.reason_phrase}"
                    if error.response.is_client_error:
                        break
                except (httpx.HTTPError, httpx.InvalidURL) as error:
                    cause = f"{error}; run the same command to resume"
            raise DoodleboxError(f"{url}: {cause}")
        finally:
            progress.remove_task(task)
            if path.exists() and not path.stat().st_size:
                path.unlink()

    def _fill(
        self,
        client: httpx.Client,
        url: str,
        file: IO[bytes],
        tally: _Tally,
        report: Callable[..., None],
    ) -> None:
        file.seek(0)
        while not tally.is_full and (chunk := file.read(CHUNK_BYTES)):
            tally.take(chunk)
        if tally.is_full or self._stop.is_set():
            return
        with client.stream("GET", url, headers={"Range": f"bytes={tally.size}-"}) as response:
            if response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
                return
            response.raise_for_status()
            if response.status_code != HTTPStatus.PARTIAL_CONTENT:
                tally.drawings = tally.size = 0  # the server has started from the top
            tally.rest = b""
            file.truncate(tally.size)
            total = tally.limit or tally.size + int(response.headers.get("Content-Length", 0))
            for chunk in response.iter_bytes():
                file.write(tally.take(chunk))
                report(completed=tally.drawings if tally.limit else tally.size, total=total or None)
                if tally.is_full or self._stop.is_set():
                    return
        if tally.rest.strip() and tally.ends is _line_ends:
            file.write(tally.take(b"\n"))  # a last line needs no line end
        elif tally.rest.strip():
            raise DoodleboxError(f"{url}: ends inside a drawing; not a Quick, Draw! file")
