"""Plays one of the levels as a program, so that another install's bots can be measured.

It uses only the public interface: `exec:OTHER-PYTHON benchmarks/level_program.py LEVEL`.
"""

import json
import sys

import sobremesa


def main() -> None:
    level = sys.argv[1]
    bot = sobremesa.bot(level)
    for message in map(json.loads, sys.stdin):
        answer: dict[str, object] = {}
        if message["type"] == "start":
            bot = sobremesa.bot(level, message["seed"])
        elif message["type"] in ("choose", "speak"):
            view = sobremesa.view_from_dict(message["view"])
            talk = [sobremesa.Claim(**claim) for claim in message["talk"]]
            if message["type"] == "choose":
                answer["move"] = bot.choose(view, talk)
            else:
                answer["claims"] = [claim._asdict() for claim in bot.speak(view, talk)]
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
