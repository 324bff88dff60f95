"""Runs the hipspec command from this tree, without installing it."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(1, str(Path(__file__).resolve().parent.parent / "generator"))
    try:
        from hipspec_cli.main import main

        sys.exit(main())
    except ImportError as error:
        if (error.name or "").startswith("hipspec"):
            raise
        advice = "Install the packages of pyproject.toml, or leave it to hipspec to make a Python."
        print(f"hipspec: {sys.executable} lacks something: {error}. {advice}", file=sys.stderr)
        sys.exit(2)
