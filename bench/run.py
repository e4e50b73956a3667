"""usage: run.py BUILD MONOCFG VALIDATOR [SECTION...]

Times monocfg beside its peers, and prints the ratios. A missed goal is reported, and is no failure.
"""
from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import inputs

CONFIG = inputs.CONFIG
BUILD = Path(sys.argv[1]).resolve()
MONOCFG, VALIDATOR = (str(Path(path).resolve()) for path in sys.argv[2:4])
HERE = Path(__file__).resolve().parent
PARSE_ONLY = str(BUILD / "bench/parse_only")


@dataclass
class Run:
    words: list[str]
    stdin: str = os.devnull
    status: int = 0
    prepare: Callable[[], object] = lambda: None


@dataclass
class Cost:
    nanoseconds: float
    mebibytes: float


def measure(rounds: int, *runs: Run) -> list[Cost]:
    """The best time and the largest memory of each. They take turns, to share any noise."""
    costs = [Cost(float("inf"), 0) for _ in runs]
    for _ in range(rounds):
        for run, cost in zip(runs, costs):
            run.prepare()
            printed = subprocess.check_output([str(BUILD / "bench/measure"), run.stdin, *run.words])
            nanoseconds, kibibytes, status = map(int, printed.split())
            if status != run.status:
                sys.exit(f"{' '.join(run.words)} exited with {status}")
            cost.nanoseconds = min(cost.nanoseconds, nanoseconds)
            cost.mebibytes = max(cost.mebibytes, kibibytes / 1024)
    return costs


def duration(nanoseconds: float) -> str:
    scale, unit = (1, "ns") if nanoseconds < 1e3 else (1e3, "us") if nanoseconds < 1e6 else (1e6, "ms")
    return f"{nanoseconds / scale:.2f} {unit}"


def row(work: str, ours: str, peer: str = "", verdict: str = "") -> None:
    print(f"{work:44} {ours:>12} {peer:>12} {verdict}".rstrip(), flush=True)


def judged(figure: str, goal: str, met: bool) -> str:
    return f"{figure:>8}  goal {goal}  {'met' if met else 'MISSED'}"


def faster(work: str, ours: float, peer: float, goal: float) -> None:
    row(work, duration(ours), duration(peer), judged(f"{peer / ours:.2f}x", f"{goal}x", peer / ours >= goal))


def within(work: str, ours: Cost, peer: Cost, goal: float) -> None:
    ratio = ours.nanoseconds / peer.nanoseconds
    row(work, duration(ours.nanoseconds), duration(peer.nanoseconds),
        judged(f"{ratio:.2f}", f"at most {goal} times its time", ratio <= goal))


def memory(work: str, ours: Cost, limit: float) -> None:
    row(work, f"{ours.mebibytes:.1f} MiB", "", judged("", f"under {limit:.1f} MiB", ours.mebibytes < limit))


def write(path: str, text: str) -> str:
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)
    return path


def write_folder(folder: str, files: dict[str, str]) -> str:
    for name, text in files.items():
        write(f"{folder}/{name}", text)
    return folder


def ours(*arguments: str, status: int = 0, stdin: str = os.devnull) -> Run:
    return Run([MONOCFG, *arguments], stdin, status)


def library() -> None:
    texts = "".join(f"{message}\n" for message in inputs.messages(1024))
    printed = subprocess.check_output([str(BUILD / "bench/library"), "."], input=texts, text=True)
    printed += subprocess.check_output(["node", str(HERE / "regexes.mjs")], input=texts, text=True)
    times = {name: float(time) for name, time in map(str.split, printed.splitlines())}
    faster("monocfg_resolve / three regexes in Node", times["resolve"], times["regexes"], 5)
    row("monocfg_load", duration(times["load"]))
    row("monocfg_permit, a write", duration(times["permit"]))


def lint() -> None:
    """The validator is told to read only the configs, so it does not pay for the identity files."""
    schema = write("schema.json", json.dumps(inputs.RUNTIME_SCHEMA))
    for number in range(10_000):
        write_folder(f"tree/team-{number // 100}/agent-{number}", inputs.agent_folder(number))
    for work, path, rounds, goal, limit in [("one agent", CONFIG, 500, 5, 4), ("10,000 agents", "tree", 15, 6, 32)]:
        validate = Run([VALIDATOR, "validate", "--fast", "--extension", ".json", schema, path])
        cost, peer = measure(rounds, ours("lint", "--strict", path), validate)
        faster(f"lint, {work} / Sourcemeta", cost.nanoseconds, peer.nanoseconds, goal)
        memory("  resident", cost, limit)


def hook() -> None:
    event = {"hook_event_name": "PreToolUse", "cwd": os.getcwd(), "tool_name": "Write",
             "tool_input": {"file_path": os.path.abspath("notes/today.md"), "content": inputs.messages(1)[0]}}
    judge = ours("hook", "claude", "--config", os.path.abspath(CONFIG), stdin=write("event.json", json.dumps(event)))
    cost, peer = measure(100, judge, Run([shutil.which("node") or "node", write("empty.mjs", "")]))
    faster("hook claude / an empty Node script", cost.nanoseconds, peer.nanoseconds, 20)


def batch() -> None:
    few, many = write("few.jsonl", inputs.requests(50_000)), write("many.jsonl", inputs.requests(1_000_000))
    serve = [MONOCFG, "resolve", "--batch"]
    cost, peer = measure(50, Run(serve, few), Run([PARSE_ONLY, "lines"], few))
    within("--batch, 50,000 lines / json-c", cost, peer, 2)
    memory("  resident, for a million lines", measure(1, Run(serve, many))[0], cost.mebibytes + 0.5)


def large() -> None:
    spellings: list[tuple[str, Callable[[inputs.Json], str], str]] = [("json", inputs.as_json, "json-c"),
                                                                      ("yaml", inputs.as_yaml, "libyaml")]
    for shape, make, status in [("jobs", inputs.many_jobs, 1), ("fallbacks", inputs.many_fallbacks, 0)]:
        for kind, spell, parser in spellings:
            path = write(f"{shape}.{kind}", inputs.nearly_4_mib(make, spell))
            cost, peer = measure(10, ours("lint", path, status=status), Run([PARSE_ONLY, kind], path))
            within(f"lint, 4 MiB of {shape} / {parser}", cost, peer, 3)


def compare_sizes(first: str, second: str, pairs: dict[str, tuple[Run, Run]]) -> None:
    row("", first, second)
    for work, runs in pairs.items():
        small, big = measure(50, runs[0]) + measure(5, runs[1])
        row(work, duration(small.nanoseconds), duration(big.nanoseconds), f"{big.mebibytes:4.0f} MiB")


def others() -> None:
    """Everything without a peer, on a small input and a large one."""
    routes = write("routes.json", inputs.as_json(inputs.many_fallbacks(50_000)))
    faults = write("faults.json", inputs.as_json(inputs.many_faults(10_000)))
    fault = write("fault.json", inputs.as_json(inputs.many_faults(1)))
    cases = [{"message": text, "expect": {"effort": "high"}} for text in inputs.messages(10_000)]
    permits = "".join(json.dumps({"op": "permit", "tool": "Write", "path": f"a/{n}"}) + "\n" for n in range(10_000))
    words = [f"word{n}" for n in range(20_000)]

    def fix(path: str) -> Run:
        return Run([MONOCFG, "lint", "--fix", "fixed.json"], status=1, prepare=lambda: shutil.copy(path, "fixed.json"))

    pairs = {
        "doctor: 3 / 50,000 routes": (ours("doctor"), ours("doctor", routes)),
        "doctor --json": (ours("doctor", "--json"), ours("doctor", "--json", routes)),
        "resolve": (ours("resolve", "think"), ours("resolve", "--config", routes, "think")),
        **{f"lint, {form}: 2 / 20,000 findings": (ours("lint", "--format", form, fault, status=1),
                                                  ours("lint", "--format", form, faults, status=1))
           for form in ["text", "json", "github", "sarif"]},
        "lint --diff": (ours("lint", "--diff", fault, status=1), ours("lint", "--diff", faults, status=1)),
        "lint --fix": (fix(fault), fix(faults)),
        "permit: 1 call / 10,000 by --batch": (ours("permit", "Write", "--path", "a/b", status=3),
                                               ours("resolve", "--batch", stdin=write("permits.jsonl", permits))),
        "test: 1 / 10,000 cases": (ours("test", write("one.yaml", inputs.as_yaml({"cases": cases[:1]}))),
                                   ours("test", write("all.yaml", inputs.as_yaml({"cases": cases})))),
        "launch: 1 / 20,000 arguments": (ours("launch", "claude", "--", "-p"), ours("launch", "claude", "--", *words)),
    }
    compare_sizes("small", "large", pairs)


def folders() -> None:
    """The commands that read a whole agent, on a busy one and on one ten times its size."""
    def runs(scale: int) -> dict[str, Run]:
        old = write_folder(f"old-{scale}", inputs.large_agent(scale))
        new = write_folder(f"new-{scale}", inputs.large_agent(scale, edited=True))
        event = {"hook_event_name": "PreToolUse", "cwd": os.path.abspath(old), "tool_name": "Write",
                 "tool_input": {"file_path": os.path.abspath(f"{old}/out/0/a.md"), "content": "x" * 10_000 * scale}}
        return {"doctor": ours("doctor", old), "lint": ours("lint", old), "jobs": ours("jobs", old),
                "diff": ours("diff", old, new), "migrate": ours("migrate", old, "--to", "latest", status=1),
                "launch --config": ours("launch", "claude", "--config", old, "--lossy", "--", "-p"),
                "hook claude": ours("hook", "claude", "--config", old, stdin=write(f"{old}.json", json.dumps(event)))}

    usual, larger = runs(1), runs(10)
    compare_sizes("usual", "ten times", {work: (usual[work], larger[work]) for work in usual})


def main() -> None:
    sections = {section.__name__: section for section in [library, lint, hook, batch, large, folders, others]}
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        write_folder(".", inputs.agent_folder(0))
        for name in sys.argv[4:] or sections:
            sections[name]()


if __name__ == "__main__":
    main()
