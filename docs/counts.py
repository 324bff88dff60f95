#!/usr/bin/env python3
"""Rewrites the counts that the manual gives of the catalogue; with --check, only compares them.

In a page, a count follows its name in a comment: `<!--variants-->19,500`.
"""

import re
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "generator"))

from hipspec_generator import commands, output, tables  # noqa: E402
from hipspec_generator.emit.lookup import Scope  # noqa: E402
from hipspec_generator.model.catalogue import Catalogue  # noqa: E402

_COUNT = re.compile(r"<!--([a-z_]+)-->[\d,]*\d")


def counts(catalogue: Catalogue) -> dict[str, int]:
    apis = catalogue.apis
    newest = max(release.hip for release in tables.releases())
    scope = Scope.of(".".join(map(str, newest)), None, None)
    alive = [defect for defect in catalogue.defects if scope.may_have(defect)]
    kinds = Counter(
        "inferred" if each.inferred else catalogue.sources[each.source].kind
        for api in apis
        for each in api.requirements
    )
    # Overloads, members and per-thread twins count once; scenarios and headers have no signature.
    stems = (api.name.partition("(")[0].removesuffix("_spt") for api in apis if api.signature)
    names = {"::".join(stem.split("::")[:2]) for stem in stems if re.fullmatch(r"[\w:]+", stem)}
    return {
        "functions": len(names),
        "rows": len(apis),
        "quick_variants": sum(len(outline.quick_ids) for outline in catalogue.outlines),
        "variants": sum(len(outline.ids) for outline in catalogue.outlines),
        "defects": sum(not defect.deliberate for defect in alive),
        "differences": sum(bool(defect.deliberate) for defect in alive),
        "reported": sum(bool(defect.upstream) for defect in alive),
        **{f"{kind}_requirements": count for kind, count in kinds.items()},
    }


def main() -> int:
    found = counts(commands.load_catalogue([]))
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        text = page.read_text(encoding="utf-8")
        fresh = _COUNT.sub(lambda old: f"<!--{old[1]}-->{found[old[1]]:,}", text)
        if "--check" in sys.argv and fresh != text:
            return 1
        output.write_if_changed(page, fresh)
    return 0


if __name__ == "__main__":
    sys.exit(main())
