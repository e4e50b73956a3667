"""Usage: schema_errors.py SCHEMA CONFIG...

Prints, for each config, a line with the paths of the values that the schema rejects.
Exits with 77 if jsonschema is not installed.
"""

import json
import sys
from pathlib import Path

try:
    from jsonschema.validators import validator_for
except ImportError:
    sys.exit(77)


def main(schema_path: str, *config_paths: str) -> None:
    schema = json.loads(Path(schema_path).read_bytes())
    validator = validator_for(schema)
    validator.check_schema(schema)
    for path in config_paths:
        errors = validator(schema).iter_errors(json.loads(Path(path).read_bytes()))
        print(*sorted({"/" + "/".join(map(str, error.absolute_path)) for error in errors}))


if __name__ == "__main__":
    main(*sys.argv[1:])
