"""Plays a deal by hints, through one `solitaire serve` process.

    python3 client.py                          # with solitaire on the PATH
    python3 client.py node bin/solitaire.js    # or however else it is started
"""

import json
import subprocess
import sys
from typing import Any


class Solitaire:
    """Calls the library's functions. Bad input raises ValueError, and the process lives on."""

    def __init__(self, program: list[str]) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([*program, "serve"], stdin=pipe, stdout=pipe, encoding="utf-8")

    def call(self, method: str, **params: Any) -> Any:
        assert self.process.stdin and self.process.stdout
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        print(json.dumps(request), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        if "error" in answer:
            raise ValueError(answer["error"]["message"])
        return answer["result"]

    def close(self) -> None:
        self.process.communicate()


def main() -> None:
    solitaire = Solitaire(sys.argv[1:] or ["solitaire"])
    position = solitaire.call("deal", game="klondike-draw3", deal=2)
    print("Difficulty:", solitaire.call("grade", position=position))
    while move := solitaire.call("hint", position=position)["move"]:
        print(move["text"], end=" ")
        played = solitaire.call("verify", position=position, moves=[move])
        position = played["position"]
    print("\nFoundations:", *position["foundations"])
    solitaire.close()


if __name__ == "__main__":
    main()
