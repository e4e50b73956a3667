#!/usr/bin/env python3
"""Holds the key tables to mono-agent's keys, as keys.tsv and keys-later.tsv list them.

Usage, after make: tests/keys_against_data.py DATA_FOLDER [PROGRAM]

For each release and each key it loads small configs, and checks the key's presence, types, choices, bounds,
reading, default, variable, secrecy and whether it is required.
"""

import csv
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Row = dict[str, str]

PRIMARY, MODEL = "openai-codex:gpt-5.6-terra", "openai:gpt-5.4"
ABSENT = object()
SAMPLES: dict[str, Any] = {"string": "word", "number": 1.5, "boolean": True, "array": [{}], "object": {}, "null": None}
VALUE_RULES = {"wrong-type", "invalid-value", "invalid-model", "ignored-value", "missing-key"}
KEY_RULES = {"unknown-key", "newer-key", "retired-key"}
# These take a model or effort only from a string, in every release.
JOBS = ("cron", "webhook")
# What a section needs beside its required keys, so that it loads and its keys are read.
ALSO_NEEDED: dict[str, dict[str, Any]] = {
    "runtime": {"model": PRIMARY},
    "cron": {"enabled": True},
    "webhook": {"enabled": True},
    "subagents": {"enabled": True},
    "subagents.definitions[]": {"prompt": "word"},
    "providers.local[]": {"type": "lmstudio"},
    "providers.local[].models[].capabilities": {"reasoning": True},
}
# Its default is left out: ours denies more, since git runs commands that other files in .git name.
STRICTER_DEFAULT = "sandbox.denyWrite"


def minor(version: str) -> int:
    return int(version.split(".")[1])


def read_rows(path: Path) -> list[Row]:
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def rows_of_release(first: list[Row], later: list[Row], release: int) -> dict[str, Row]:
    changed = {row["path"] for row in later}
    rows = {row["path"]: row for row in first if row["path"] not in changed and row["status"] != "newer"}
    for row in later:
        if row["since"] != "never" and minor(row["since"]) <= release <= minor(row["until"] or "0.9999"):
            rows[row["path"]] = row
    return rows


def parent_of(path: str) -> str:
    return path[:-2] if path.endswith("[]") else path.rpartition(".")[0]


def concrete(path: str) -> str:
    return path.replace("[]", "[0]").replace("*", "lab")


def choices_of(row: Row) -> list[Any]:
    names = row["constraint"].removeprefix("enum:").split("|") if row["constraint"].startswith("enum:") else []
    return [int(name) for name in names] if row["type"] == "integer" else names


def bounds_of(row: Row) -> tuple[Any, Any]:
    found = re.search(r"(?:range|len):([\d.]+?)\.\.([\d.]*)", row["constraint"])
    return (json.loads(found[1]), json.loads(found[2] or "null")) if found else (None, None)


class Release:
    """One release's rows, and a running monocfg to try them on."""

    def __init__(self, number: int, rows: dict[str, Row], program: str, folder: Path) -> None:
        self.name, self.coerces, self.rows = f"0.{number}", number >= 24, rows
        self.file = folder / "mono-agent.config.json"
        self.file.write_text(json.dumps(self.config("runtime.model", MODEL)))
        self.process = subprocess.Popen([program, "resolve", "--batch", "--no-env"], cwd=folder, text=True,
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.probes = 0
        self.failures: list[str] = []

    def ask(self, request: dict[str, Any]) -> dict[str, Any]:
        assert self.process.stdin and self.process.stdout
        print(json.dumps(request), file=self.process.stdin, flush=True)
        return dict(json.loads(self.process.stdout.readline()))

    def required_members(self, path: str) -> dict[str, Any]:
        members = {child.rpartition(".")[2]: self.good_value(row) for child, row in self.rows.items()
                   if row["required"] and parent_of(child) == path}
        return members | ALSO_NEEDED.get(path, {})

    def good_value(self, row: Row) -> Any:
        kind, (least, _) = row["type"].split("|")[0], bounds_of(row)
        if kind == "string[]":
            return choices_of(row)[:1] or ["low"]
        if kind == "array":
            return []
        if kind == "object":
            return self.required_members(row["path"])
        if row["constraint"] == "modelref" or row["path"] == "subagents.models[]":
            return MODEL
        if choices_of(row):
            return choices_of(row)[0]
        return (least or 1) if kind in ("integer", "number") else SAMPLES[kind]

    def config(self, path: str, value: Any) -> dict[str, Any]:
        """The least config that has the value at that path."""
        while path:
            parent = parent_of(path)
            if path.endswith("[]"):
                value = [value]
            else:
                members = self.required_members(parent) | {concrete(path.rpartition(".")[2]): value}
                value = {name: member for name, member in members.items() if member is not ABSENT}
            path = parent
        return {"runtime": {"model": PRIMARY}, "context": {"identityPath": "IDENTITY.md"}} | dict(value)

    def load(self, config: dict[str, Any], env: dict[str, str] | None = None) -> dict[str, Any]:
        self.file.write_text(json.dumps(config))
        return self.ask({"op": "load", "release": self.name, "env": env or {}})

    def rules_at(self, path: str, value: Any) -> set[str]:
        """The rules that the value breaks, at its own path or at that of its items."""
        here = concrete(path)
        return {found["rule"] for found in self.load(self.config(path, value))["findings"]
                if found.get("path") in (here, here + "[0]")} & (VALUE_RULES | KEY_RULES)

    def expect(self, holds: bool, path: str, claim: str) -> None:
        self.probes += 1
        if not holds:
            self.failures.append(f"{self.name} {path}: expected that {claim}")

    def good_values(self, row: Row) -> Iterator[Any]:
        yield self.good_value(row)
        for choice in choices_of(row):
            yield from ([choice] if kind == "string[]" else choice for kind in row["type"].split("|"))
        for bound in filter(lambda bound: bound is not None, bounds_of(row)):
            yield "x" * bound if row["type"] == "string" else bound
        if row["constraint"].startswith("0 or"):
            yield 0
        if "unlimited" in row["constraint"]:
            yield "unlimited"
        if row["reading"] == "text" and row["type"] in ("integer", "number", "boolean"):
            yield json.dumps(self.good_value(row))

    def bad_values(self, row: Row, every_choice: set[Any]) -> Iterator[Any]:
        kinds, text = row["type"].replace("string[]", "array").split("|"), row["reading"] == "text"
        coerced = text and self.coerces and not row["path"].startswith(JOBS)
        for kind, sample in SAMPLES.items():
            if kind not in kinds and not (coerced and ("string" in kinds) != (kind == "string")):
                yield sample
        if not text and row["type"] in ("integer", "number", "boolean"):
            yield json.dumps(self.good_value(row))
        if choices_of(row):
            yield from every_choice - set(choices_of(row))
        least, most = bounds_of(row)
        if row["type"] == "string":
            yield from ["x" * (most + 1)] if most else []
            yield from [""] if least and not text else []
        else:
            yield from [least - 1] if least is not None else []
            yield from [most + 1] if most is not None else []
        if row["constraint"] in ("minItems:1", "maxItems:1"):
            yield [] if row["constraint"].startswith("min") else [{}, {}]

    def check_values(self, row: Row, every_choice: set[Any]) -> None:
        path = row["path"]
        for value in self.good_values(row):
            self.expect(not self.rules_at(path, value), path, f"{str(value)[:40]} is accepted")
        # mono-agent starts without monitors if a value there is bad, though it reads them exactly.
        loose = row["reading"] == "loose" or path.startswith("monitors")
        for value in self.bad_values(row, every_choice):
            rules = self.rules_at(path, value)
            skipped = loose or (path.startswith(JOBS) and row["reading"] == "text" and not isinstance(value, str))
            self.expect(bool(rules) and ("ignored-value" in rules) == skipped, path,
                        f"{str(value)[:40]} is {'skipped' if skipped else 'refused'}, but found {rules}")
        if not path.endswith(("[]", "*")) and "." in path:
            self.expect(bool(self.rules_at(path, ABSENT)) == bool(row["required"]), path,
                        f"required is {bool(row['required'])}")

    def get(self, path: str, config: dict[str, Any], env: dict[str, str] | None = None) -> dict[str, Any]:
        """Nothing if the config does not load, which another key's rule may cause."""
        return self.ask({"op": "get", "path": concrete(path)}) if self.load(config, env)["ok"] else {}

    def check_default(self, row: Row) -> None:
        path = row["path"]
        if row["required"] or path.endswith(("[]", "*")) or path in ("context.identityPath", STRICTER_DEFAULT):
            return
        config = self.config(path, ABSENT) if "[]" in path or "*" in path else self.config("runtime.model", MODEL)
        for name in ("lab", "local"):
            entry = config.get("providers", {}).get(name)
            if entry is not None and not path.endswith(("type", "baseUrl")):
                (entry[0] if name == "local" else entry).update(type="ollama")
        answer = self.get(path, config)
        if not answer and not row["default"]:
            return  # another key's rule needs this one
        found, wanted = answer.get("value", ABSENT), json.loads(row["default"] or "null")
        if answer.get("type") == "array":
            found = [self.ask({"op": "get", "path": f"{concrete(path)}[{i}]"})["value"] for i in range(found)]
            wanted = [wanted] if isinstance(wanted, str) else wanted
        self.expect(found == wanted, path, f"the default is {wanted}, but found {found}")

    def check_variable(self, row: Row, name: str) -> None:
        """A variable that is read either draws a finding on its value, or gives the key its value."""
        config = self.config("runtime.model", MODEL)
        wrong = "{" if row["type"] in ("array", "object") or name.endswith("_JSON") else "word"
        findings = self.load(config, {name: wrong})["findings"]
        rules = {found["rule"] for found in findings if found.get("variable") == name}
        read = bool(rules - {"ignored-variable"}) or self.get(row["path"], config, {name: wrong}).get("variable")
        self.expect(bool(read) == (row["env"] == name), row["path"], f"{name} is read: {row['env'] == name}")
        self.expect(bool(read) or "ignored-variable" in rules, row["path"], f"{name} is reported as ignored")

    def check_secret(self, row: Row) -> None:
        findings = self.load(self.config(row["path"], "word"))["findings"]
        flagged = any(found["rule"] == "inline-secret" for found in findings)
        self.expect(flagged == bool(row["secret"]), row["path"], f"secret is {bool(row['secret'])}")

    def check(self, path: str, history: list[Row]) -> None:
        """`history` is the key's rows in every release."""
        row = self.rows.get(path)
        if row and row["status"] == "current":
            self.check_values(row, {"no-such-choice"}.union(*map(choices_of, history)))
            self.check_default(row)
            if row["type"] == "string":
                self.check_secret(row)
        elif not path.endswith(("[]", "*")):
            value = {"key": 1} if history[-1]["type"] == "object" else self.good_value(history[-1]) or [{}]
            here = concrete(path)
            rules = {found["rule"] for found in self.load(self.config(path, value))["findings"]
                     if f"{here}.".replace("[", ".").startswith(f"{found.get('path')}.".replace("[", "."))}
            self.expect(bool(rules & ({"retired-key"} if row else KEY_RULES | {"wrong-type"})), path,
                        f"it is no key, but found {rules}")
        for name in {each["env"] for each in history if each["env"]}:
            if row:
                self.check_variable(row, name)


def main(data: str, program: str = "build/monocfg") -> int:
    first, later = read_rows(Path(data, "keys.tsv")), read_rows(Path(data, "keys-later.tsv"))
    histories: dict[str, list[Row]] = {}
    for row in first + later:
        histories.setdefault(row["path"], []).append(row)
    numbers = [minor(row["since"]) for row in later if row["since"] != "never"]
    probes = 0
    failures: list[str] = []
    for number in range(min(numbers), max(numbers) + 1):
        with tempfile.TemporaryDirectory() as folder:
            rows = rows_of_release(first, later, number)
            release = Release(number, rows, str(Path(program).resolve()), Path(folder))
            for path, history in histories.items():
                release.check(path, history)
            release.process.communicate()
        probes, failures = probes + release.probes, failures + release.failures
    print(*failures, f"keys: {probes - len(failures)} of {probes} checks hold, on {len(histories)} keys", sep="\n")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if 2 <= len(sys.argv) <= 3 else __doc__)
