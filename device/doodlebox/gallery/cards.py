"""What is shown of a picture. Cards stay on disk, end to end, and are read one at a time."""

import zlib
from typing import NamedTuple, Self

import orjson

CRC_BYTES = 4


class Card(NamedTuple):
    path: str  # below the source folder, with forward slashes
    title: str
    room: str
    thumbnail: bytes  # a JPEG file

    def packed(self) -> bytes:
        body = orjson.dumps([self.path, self.title, self.room]) + b"\n" + self.thumbnail
        return _crc(body) + body

    @classmethod
    def unpack(cls, record: bytes) -> Self:
        """Raises ValueError if the record is damaged."""
        crc, body = record[:CRC_BYTES], record[CRC_BYTES:]
        if crc != _crc(body):
            raise ValueError("its checksum does not match")
        texts, _, thumbnail = body.partition(b"\n")
        path, title, room = orjson.loads(texts)
        return cls(path, title, room, thumbnail)


def _crc(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(CRC_BYTES, "little")
