"""A host in Python, calling the shared library through ctypes.

    python3 host.py ../support-agent [path of libmonocfg.so.0]
"""

from __future__ import annotations

import ctypes
import os
import sys
from ctypes import POINTER, byref, c_char_p, c_int, c_size_t, c_uint32, c_void_p

OK = 0
REASON_SIZE = 512


class Sized(ctypes.Structure):
    """The library touches only `size` bytes, so each struct stops at the last member that is used here."""

    def __init__(self, **members: object) -> None:
        super().__init__(size=ctypes.sizeof(self), **members)


class Options(Sized):
    _fields_ = [("size", c_uint32), ("flags", c_uint32), ("environment", POINTER(c_char_p))]


class Finding(Sized):
    _fields_ = [("size", c_uint32), ("severity", c_int), ("rule", c_char_p), ("message", c_char_p)]


class Request(Sized):
    _fields_ = [("size", c_uint32), ("flags", c_uint32), ("model", c_char_p), ("effort", c_char_p),
                ("message", c_char_p), ("message_length", c_size_t)]


class Turn(Sized):
    _fields_ = [("size", c_uint32), ("warnings", c_uint32), ("model", c_char_p), ("effort", c_int)]


class Call(Sized):
    _fields_ = [("size", c_uint32), ("risk", c_int), ("tool", c_char_p), ("path", c_char_p)]


def open_library(path: str) -> ctypes.CDLL:
    """Declares each function, since ctypes would otherwise cut pointers down to an int."""
    lib = ctypes.CDLL(path)
    for function, result, arguments in [
        (lib.monocfg_load, c_int, [c_char_p, POINTER(Options), POINTER(c_void_p)]),
        (lib.monocfg_error, c_char_p, [c_void_p]),
        (lib.monocfg_finding_at, c_int, [c_void_p, c_size_t, POINTER(Finding)]),
        (lib.monocfg_resolve, c_int, [c_void_p, POINTER(Request), POINTER(Turn)]),
        (lib.monocfg_effort_name, c_char_p, [c_int]),
        (lib.monocfg_permit, c_int, [c_void_p, POINTER(Call), c_char_p]),
        (lib.monocfg_decision_name, c_char_p, [c_int]),
        (lib.monocfg_free, None, [c_void_p]),
    ]:
        function.restype, function.argtypes = result, arguments
    return lib


class Config:
    def __init__(self, lib: ctypes.CDLL, path: str) -> None:
        self.lib, self.handle = lib, c_void_p()
        entries = [name + b"=" + value for name, value in os.environb.items()]
        options = Options(environment=(c_char_p * (len(entries) + 1))(*entries))  # ends in NULL
        if lib.monocfg_load(os.fsencode(path), byref(options), byref(self.handle)) != OK:
            finding, messages = Finding(), []
            while lib.monocfg_finding_at(self.handle, len(messages), byref(finding)) == OK:
                messages.append(finding.message)
            error = lib.monocfg_error(self.handle) or b"\n".join(messages)
            self.close()  # a failed load has a handle too
            raise ValueError(error.decode(errors="replace"))

    def close(self) -> None:
        self.lib.monocfg_free(self.handle)
        self.handle = c_void_p()

    def resolve(self, message: str) -> tuple[str, str | None]:
        """The model, and the effort or None for the provider's default."""
        text, turn = message.encode(), Turn()
        request = Request(message=text, message_length=len(text))
        if self.lib.monocfg_resolve(self.handle, byref(request), byref(turn)) != OK:
            raise ValueError("the config is closed")
        effort = self.lib.monocfg_effort_name(turn.effort)
        return turn.model.decode(), effort.decode() if effort else None

    def permit(self, tool: str, path: str | None = None) -> tuple[str, str]:
        """The decision, which is allow, ask or deny, and its reason."""
        if "\0" in tool + (path or ""):  # C would see only what stands before it
            return "deny", "the call holds a NUL"
        call = Call(tool=tool.encode(), path=None if path is None else os.fsencode(path))
        reason = ctypes.create_string_buffer(REASON_SIZE)
        decision = self.lib.monocfg_permit(self.handle, byref(call), reason)
        return self.lib.monocfg_decision_name(decision).decode(), reason.value.decode()


def main(folder: str = ".", library: str = "libmonocfg.so.0") -> None:
    config = Config(open_library(library), folder)
    try:
        for message in ["good morning", "ultrathink: why did the deploy fail?"]:
            model, effort = config.resolve(message)
            print(f"> {message}\n  {model} at {effort}")
        for tool, path in [("Write", "reply.md"), ("Read", ".env"), ("NodeRepl", None)]:
            print(*config.permit(tool, path), sep=": ")
    finally:
        config.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
