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
FAILS = ["No value of", "FAIL ", "Nenhum dos valores", "ERRO "]


def commands_of(page):
    blocks = re.findall(r"^```(?:sh|console)\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
    found = [
        (match[1], match[2])
        for block in blocks
        for match in re.finditer(r"^(?:\$ )?peleja (.*)\n((?:(?!\$ |peleja ).*\n)*)", block, re.MULTILINE)
    ]
    return [(line, shown) for line, shown in found if not any(part in line for part in NOT_RUN)]


def name_of(page):
    return page.relative_to(ROOT).as_posix()


PAGES = [
    page
    for pattern in ["README*.md", "docs/*.md", "docs/pt-BR/*.md"]
    for page in sorted(ROOT.glob(pattern))
    if commands_of(page)
]
TUTORIALS = ["docs/tutorial.md", "docs/pt-BR/tutorial.md"]


def test_the_pages_with_commands_are_found():
    assert {"README.md", "README.pt-BR.md", "docs/balance.md", *TUTORIALS} <= set(map(name_of, PAGES))


def test_the_tutorials_run_the_same_commands_and_show_their_output():
    english, portuguese = (commands_of(ROOT / name) for name in TUTORIALS)
    assert [line for line, _ in english] == [line for line, _ in portuguese]
    assert all(shown for _, shown in english[:-1] + portuguese[:-1])


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_a_page_can_be_followed(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    locale = "pt_BR.UTF-8" if "pt-BR" in name_of(page) else "en_US.UTF-8"
    environment = {**os.environ, "LANGUAGE": locale, "LC_ALL": locale}
    for line, shown in commands_of(page):
        arguments = [os.environ["PELEJA"], *shlex.split(line, comments=True)]
        typed = "iniciar\nsair\n" if "pt-BR" in line + name_of(page) else "start\nquit\n"
        ran = subprocess.run(
            arguments, cwd=tmp_path, env=environment, input=typed, capture_output=True, text=True, check=False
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
