"""What each route takes."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

MAX_CLOCK_SECONDS = 3600
# How the OpenAPI document describes a route that reads its own body
A_FILE = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class TableSettings(Body):
    clock: int | None = Field(default=None, ge=0, le=MAX_CLOCK_SECONDS)
    hints: bool | None = None


class NewTable(Body):
    game: str
    name: str
    options: dict[str, Any] = {}


class NewPlayer(Body):
    name: str


class NewBot(Body):
    level: str = "normal"


class OptionChanges(Body):
    options: dict[str, Any]


class NewMove(Body):
    ply: int
    move: str


class Chat(Body):
    text: str


class NewClaim(Body):
    subject: str
    says: str


class Rematch(Body):
    game: str | None = None


class Recorded(Body):
    record: dict[str, Any]


class Moment(Recorded):
    ply: int | None = Field(default=None, ge=0)
    seat: int | Literal["all"] | None = None
