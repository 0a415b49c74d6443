"""How the staff screen has a job done on a USB stick, by a service that may mount one.

The kiosk writes the request. systemd renames it to the job, mounts the stick and runs
`doodlebox stick`, which writes the answer. The stick is mounted for that long only.
"""

from typing import Literal

from pydantic import BaseModel

from doodlebox.storage.slots import Kind

REQUEST_FILE, JOB_FILE, ANSWER_FILE = "stick-request", "stick-job", "stick-answer"


class Item(BaseModel):
    kind: Kind
    name: str  # of a file or folder at the top of the stick


class Request(BaseModel):
    job: Literal["look", "install", "backup"]
    name: str = ""  # of the item to install


class Answer(BaseModel):
    text: str  # a key of the language's texts
    detail: str = ""
    items: tuple[Item, ...] = ()
