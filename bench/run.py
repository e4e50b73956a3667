"""usage: run.py BUILD VALIDATOR [SECTION...]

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

CONFIG = "mono-agent.config.json"
BUILD, VALIDATOR = Path(sys.argv[1]).resolve(), str(Path(sys.argv[2]).resolve())
HERE = Path(__file__).resolve().parent
MONOCFG, PARSE_ONLY = str(BUILD / "monocfg"), str(BUILD / "bench/parse_only")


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


def library() -> None:
    texts = "".join(f"{message}\n" for message in inputs.messages(1024))
    printed = subprocess.check_output([str(BUILD / "bench/library"), "."], input=texts, text=True)
    printed += subprocess.check_output(["node", str(HERE / "regexes.mjs")], input=texts, text=True)
    times = {name: float(time) for name, time in map(str.split, printed.splitlines())}
    faster("monocfg_resolve / three regexes in Node", times["resolve"], times["regexes"], 5)
    row("monocfg_load", duration(times["load"]))
    row("monocfg_permit, a write", duration(times["permit"]))


def lint() -> None:
    schema = write("schema.json", json.dumps(inputs.RUNTIME_SCHEMA))
    for number in range(10_000):
        write(f"tree/team-{number // 100}/agent-{number}/{CONFIG}", inputs.as_json(inputs.agent(number)))
    for work, path, rounds, goal, limit in [("one config", CONFIG, 300, 2, 4), ("10,000 configs", "tree", 15, 3, 32)]:
        ours, peer = measure(rounds, Run([MONOCFG, "lint", path]), Run([VALIDATOR, "validate", "--fast", schema, path]))
        faster(f"lint, {work} / Sourcemeta", ours.nanoseconds, peer.nanoseconds, goal)
        memory("  resident", ours, limit)


def batch() -> None:
    few, many = write("few.jsonl", inputs.requests(50_000)), write("many.jsonl", inputs.requests(1_000_000))
    serve = [MONOCFG, "resolve", "--batch"]
    ours, peer = measure(50, Run(serve, few), Run([PARSE_ONLY, "lines"], few))
    within("--batch, 50,000 lines / json-c", ours, peer, 2)
    memory("  resident, for a million lines", measure(1, Run(serve, many))[0], ours.mebibytes + 0.5)


def large() -> None:
    for shape, make in [("jobs", inputs.many_jobs), ("fallbacks", inputs.many_fallbacks)]:
        for kind, spell, parser in [("json", inputs.as_json, "json-c"), ("yaml", inputs.as_yaml, "libyaml")]:
            path = write(f"{shape}.{kind}", inputs.nearly_4_mib(make, spell))
            ours, peer = measure(10, Run([MONOCFG, "lint", path]), Run([PARSE_ONLY, kind], path))
            within(f"lint, 4 MiB of {shape} / {parser}", ours, peer, 3)


def others() -> None:
    """Everything without a peer, on a small input and a large one."""
    routes = write(f"routes/{CONFIG}", inputs.as_json(inputs.many_fallbacks(50_000)))
    faults = write("faults.json", inputs.as_json(inputs.many_faults(10_000)))
    fault = write("fault.json", inputs.as_json(inputs.many_faults(1)))
    cases = [{"message": text, "expect": {"effort": "high"}} for text in inputs.messages(10_000)]
    permits = "".join(json.dumps({"op": "permit", "tool": "Write", "path": f"a/{n}"}) + "\n" for n in range(10_000))
    words = [f"word{n}" for n in range(20_000)]

    def ours(*arguments: str, status: int = 0, stdin: str = os.devnull) -> Run:
        return Run([MONOCFG, *arguments], stdin, status)

    def fix(path: str) -> Run:
        return Run([MONOCFG, "lint", "--fix", "fixed.json"], prepare=lambda: shutil.copy(path, "fixed.json"))

    pairs = {
        "doctor: 3 / 50,000 routes": (ours("doctor"), ours("doctor", routes)),
        "doctor --json": (ours("doctor", "--json"), ours("doctor", "--json", routes)),
        "resolve": (ours("resolve", "think"), ours("resolve", "--config", routes, "think")),
        **{f"lint, {form}: 2 / 20,000 findings": (ours("lint", "--format", form, fault, status=1),
                                                  ours("lint", "--format", form, faults, status=1))
           for form in ["text", "json", "github", "sarif"]},
        "lint --diff": (ours("lint", "--diff", fault, status=1), ours("lint", "--diff", faults, status=1)),
        "lint --fix": (fix(fault), fix(faults)),
        "permit: 1 call / 10,000 by --batch": (ours("permit", "Write", "--path", "a/b"),
                                               ours("resolve", "--batch", stdin=write("permits.jsonl", permits))),
        "test: 1 / 10,000 cases": (ours("test", write("one.yaml", inputs.as_yaml({"cases": cases[:1]}))),
                                   ours("test", write("all.yaml", inputs.as_yaml({"cases": cases})))),
        "launch: 1 / 20,000 arguments": (ours("launch", "claude", "--", "-p"), ours("launch", "claude", "--", *words)),
    }
    row("", "small", "large")
    for work, runs in pairs.items():
        small, big = measure(50, runs[0]) + measure(3, runs[1])
        row(work, duration(small.nanoseconds), duration(big.nanoseconds), f"{big.mebibytes:4.0f} MiB")


def main() -> None:
    sections = {section.__name__: section for section in [library, lint, batch, large, others]}
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        write(CONFIG, inputs.as_json(inputs.agent(0)))
        for name in sys.argv[3:] or sections:
            sections[name]()


if __name__ == "__main__":
    main()
