"""Generates the benchmarks' inputs, the same on every run."""
from __future__ import annotations

import json
import random
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]
CONFIG = "mono-agent.config.json"
ZONES = ["Europe/Amsterdam", "America/New_York", "Asia/Tokyo", "UTC"]
SIZE_LIMIT = 4 * 1024 * 1024
MODELS = ["openai-codex:gpt-5.6-terra", "anthropic:claude-opus-4-8", "openai:gpt-5.5", "openai-codex:gpt-5.6-sol"]
WORDS = """the of and to a in is that it you for was with on this as have be at not we but they from by or which
there what can all if would about when your will please check report meeting customer question summary schedule
something nothing within thank thing today tomorrow because through should before invoice deploy failed again""".split()

RUNTIME_SCHEMA: Json = {
    "$schema": "http://json-schema.org/draft-07/schema#",
    "type": "object",
    "definitions": {"effort": {"enum": ["none", "minimal", "low", "medium", "high", "xhigh", "max", "ultra"]}},
    "properties": {"runtime": {"type": "object", "required": ["model"], "additionalProperties": False, "properties": {
        "model": {"type": "string"},
        "effort": {"$ref": "#/definitions/effort"},
        "permissionMode": {"enum": ["default", "plan", "acceptEdits", "bypassPermissions"]},
        "maxTurns": {"type": "integer", "minimum": 0, "maximum": 100},
        "workspace": {"type": "string"},
        "fallbacks": {"type": "array", "items": {
            "type": "object", "required": ["model"], "additionalProperties": False,
            "properties": {"model": {"type": "string"}, "effort": {"$ref": "#/definitions/effort"}}}},
    }}},
}


def prose(chance: random.Random, length: int) -> str:
    return " ".join(chance.choices(WORDS, k=length // 2))[:length]


def agent(number: int) -> Json:
    """A small config without errors or warnings, as most are. Every other one draws a note."""
    primary, *fallbacks = (MODELS[(number + step) % len(MODELS)] for step in range(3))
    return {
        "agent": {"name": f"Agent {number}"},
        "runtime": {"model": primary, "effort": "high", "maxTurns": number % 100, "workspace": ".",
                    "fallbacks": [{"model": model, "effort": "medium"} for model in fallbacks]},
        "context": {"identityPath": "IDENTITY.md"},
        "tools": {"allowedTools": ["Read", "Write", "Edit", "Grep"]},
    }


def agent_folder(number: int) -> dict[str, str]:
    """The files of such an agent, by name."""
    return {CONFIG: as_json(agent(number)), "IDENTITY.md": f"# Agent {number}\n\n{prose(random.Random(number), 600)}\n"}


def large_agent(scale: int, edited: bool = False) -> dict[str, str]:
    """A busy agent of release 0.22. `edited` changes a little of every part, as a pull request might."""
    chance = random.Random(3)
    effort = "high" if edited else "low"
    config = agent(0)
    config["runtime"]["permissionMode"] = "acceptEdits"
    config["context"].update(skillsRoot="skills", selectedSkills=[f"skill-{n}" for n in range(5 * scale)])
    config["tools"] = {"disallowedTools": [f"mcp__server__tool{n + edited}" for n in range(10 * scale)]}
    config["sandbox"] = {"network": {"mode": "all"}, "writableRoots": [f"out/{n + edited}" for n in range(5 * scale)]}
    config["webhook"] = {"enabled": True}
    config["subagents"] = {"enabled": True, "definitions": [
        {"name": f"helper-{n}", "description": prose(chance, 60), "promptPath": f"prompts/{n}.md", "effort": effort}
        for n in range(4 * scale)]}
    files = {**agent_folder(0), CONFIG: as_json(config), ".env": "MONO_AGENT_MAX_TURNS=40\n"}
    for n in range(6 * scale):
        files[f"cron/job-{n}.md"] = (f"---\nexpression: {n} 7 * * 1-5\ntimezone: {ZONES[n % len(ZONES)]}\n"
                                     f"effort: {effort}\n---\n{prose(chance, 400)}\n")
        files[f"webhook/hook-{n}.md"] = f"---\npath: /hook/{n}\n---\n{prose(chance, 400)}\n"
        files[f"prompts/{n}.md"] = prose(chance, 1000)
        files[f"skills/skill-{n}/SKILL.md"] = f"---\ndescription: {prose(chance, 60)}\n---\n{prose(chance, 3000)}\n"
    return files


def many_jobs(count: int) -> Json:
    """Past 64 jobs, which is all that mono-agent takes, this has one finding."""
    chance = random.Random(1)
    jobs = [{"id": f"job-{n}", "expression": f"{n % 60} 7 * * *", "prompt": prose(chance, 80), "notify": False,
             "maxRunMs": 60000, "model": MODELS[n % len(MODELS)], "effort": "low"} for n in range(count)]
    return {**agent(0), "cron": {"jobs": jobs}}


def many_fallbacks(count: int) -> Json:
    config: Json = {**agent(0), "providers": {"ollama": {}}}
    config["runtime"]["fallbacks"] = [{"model": f"ollama:qwen3:{n}b", "effort": "high"} for n in range(count)]
    return config


def many_faults(count: int) -> Json:
    """Each job has a key to fix and a model that is not listed."""
    config = many_jobs(count)
    for job in config["cron"]["jobs"]:
        job["max_run_ms"] = job.pop("maxRunMs")
        job["model"] += "x"
    return config


def as_json(value: Any) -> str:
    return json.dumps(value, indent=2) + "\n"


def as_yaml(value: Any, indent: str = "") -> str:
    if isinstance(value, dict) and value:
        return "".join(f"\n{indent}{name}:{as_yaml(member, indent + '  ')}" for name, member in value.items())
    if isinstance(value, list) and value:
        return "".join(f"\n{indent}- {as_yaml(item, indent + '  ').lstrip()}" for item in value)
    if isinstance(value, str) and value[0].isalpha():
        return " " + value.strip()
    return " " + json.dumps(value)


def nearly_4_mib(make: Callable[[int], Json], spell: Callable[[Json], str]) -> str:
    sample = 5000
    return spell(make(int(sample * 0.97 * SIZE_LIMIT / len(spell(make(sample))))))


def messages(count: int) -> list[str]:
    chance = random.Random(2)
    return [prose(chance, 200) for _ in range(count)]


def requests(count: int) -> str:
    texts = messages(1024)
    return "".join(json.dumps({"id": n, "message": texts[n % len(texts)], "model": MODELS[n % len(MODELS)]}) + "\n"
                   for n in range(count))
