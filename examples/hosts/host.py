"""A host in Python. It needs three functions of the shared library, and all else is JSON.

    python3 host.py ../support-agent [path of libmonocfg.so.0]
"""

from __future__ import annotations

import json
import os
import sys
from ctypes import CDLL, POINTER, byref, c_char_p, c_size_t, c_void_p
from typing import Any


class Session:
    def __init__(self, library: str) -> None:
        self.lib = CDLL(library)
        # Without these, ctypes would cut the pointers down to an int.
        self.lib.monocfg_session_open.restype = c_void_p
        self.lib.monocfg_ask.argtypes = [c_void_p, c_char_p, c_size_t, POINTER(c_char_p)]
        self.lib.monocfg_session_close.argtypes = [c_void_p]
        self.handle = self.lib.monocfg_session_open(None)

    def ask(self, op: str, **members: object) -> dict[str, Any]:
        request, text = json.dumps({"op": op, **members}).encode(), c_char_p()
        self.lib.monocfg_ask(self.handle, request, len(request), byref(text))
        if text.value is None:
            raise MemoryError
        answer: dict[str, Any] = json.loads(text.value)
        if "error" in answer:
            raise ValueError(answer["error"])
        return answer

    def close(self) -> None:
        self.lib.monocfg_session_close(self.handle)
        self.handle = None


def main(folder: str = ".", library: str = "libmonocfg.so.0") -> None:
    agent = Session(library)
    try:
        loaded = agent.ask("load", path=folder, env=dict(os.environ))
        if not loaded["ok"]:
            sys.exit(loaded.get("reason") or "\n".join(finding["message"] for finding in loaded["findings"]))
        for message in ["good morning", "ultrathink: why did the deploy fail?"]:
            turn = agent.ask("resolve", message=message)
            print(f"> {message}\n  {turn['model']} at {turn['effort']}")
        for tool, path in [("Write", "reply.md"), ("Read", ".env"), ("NodeRepl", None)]:
            answer = agent.ask("permit", tool=tool, path=path)
            print(f"{tool}: {answer['decision']}")
    finally:
        agent.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
