import json
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
WEB = ROOT / "web" / "src"


def catalogue(name, language="en"):
    messages = json.loads((WEB / "locales" / language / f"{name}.json").read_bytes())
    return (catalogue(messages["extends"], language) if "extends" in messages else {}) | messages


def lesson_of(name):
    lessons = (json.loads(path.read_bytes()) for path in WEB.glob("games/**/lesson.json"))
    return next(lesson for lesson in lessons if lesson[0]["position"]["game"] == name)
