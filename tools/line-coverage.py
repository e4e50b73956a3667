"""usage: line-coverage.py BUILD LEAST

Prints the share of the lines of src/ that the tests ran, and fails if it is under LEAST percent.
"""
import json
import subprocess
import sys
from pathlib import Path

build, least = Path(sys.argv[1]), float(sys.argv[2])
notes = [str(path) for path in (build / "obj/src").rglob("*.gcno")]
reports = subprocess.run(["gcov", "--json-format", "--stdout", *notes], check=True, capture_output=True, text=True)

# A header's lines appear in many objects, and count as run if any of them ran it.
ran: dict[tuple[str, int], bool] = {}
for report in reports.stdout.splitlines():
    for file in json.loads(report)["files"]:
        for line in file["lines"] if file["file"].startswith("src/") else []:
            place = (file["file"], line["line_number"])
            ran[place] = ran.get(place, False) or line["count"] > 0

(build / "not-run.txt").write_text("".join(f"{name}:{line}\n" for name, line in sorted(ran) if not ran[name, line]))
percent = 100 * sum(ran.values()) / len(ran)
print(f"{percent:.1f}% of {len(ran)} lines ran; {build}/not-run.txt lists the others")
sys.exit(percent < least)
