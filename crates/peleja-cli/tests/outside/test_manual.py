"""The manual's commands print what it shows. `.ci/command` runs this, with the command in $PELEJA."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[4]
# These name files of the reader's own, or never end.
NOT_RUN = ["--watch", "old/raid.json", "boss.replay"]
# The tutorial shows a search and a test that fail.
FAILS = ["No value of", "FAIL "]


def commands_of(page):
    blocks = re.findall(r"^```(?:sh|console)\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
    found = [
        (match[1], match[2])
        for block in blocks
        for match in re.finditer(r"^(?:\$ )?peleja (.*)\n((?:(?!\$ |peleja ).*\n)*)", block, re.MULTILINE)
    ]
    return [(line, shown) for line, shown in found if not any(part in line for part in NOT_RUN)]


PAGES = [page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))] if commands_of(page)]


def test_the_pages_with_commands_are_found():
    assert {"README.md", "balance.md", "tutorial.md"} <= {page.name for page in PAGES}
    assert all(shown for _, shown in commands_of(ROOT / "docs/tutorial.md")[:-1])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_can_be_followed(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    for line, shown in commands_of(page):
        arguments = [os.environ["PELEJA"], *shlex.split(line, comments=True)]
        typed = "start\nquit\n" if "--lang pt-BR" not in line else "iniciar\nsair\n"
        ran = subprocess.run(
            arguments, cwd=tmp_path, input=typed, capture_output=True, text=True, check=False
        )
        assert ran.returncode == int(any(sign in shown for sign in FAILS)), (line, ran.stderr)
        for part in shown.split("…\n"):
            assert part in ran.stdout, line


@pytest.mark.parametrize(
    "page", [*ROOT.glob("*.md"), *ROOT.glob("*/README.md"), *ROOT.glob("docs/**/*.md")], ids=str
)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        linked = page.parent / path if path else page
        assert linked.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]
