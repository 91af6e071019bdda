"""The examples in docs/rules do what they say. `.ci/command` runs this, with the command in $PELEJA."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[4] / "docs"
PAGES = sorted(DOCS.glob("rules/*.md"))


def examples(fence):
    """Each block that opens with `fence`, named by its page and line."""
    found = []
    for page in PAGES:
        text = page.read_text()
        for block in re.finditer(rf"^```{fence}\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
            line = text.count("\n", 0, block.start()) + 1
            found.append(pytest.param(block[1], id=f"{page.name}:{line}"))
    return found


def peleja(*arguments):
    command = [os.environ["PELEJA"], "--lang=en", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.fixture
def scenario(example, tmp_path):
    """The example as a file, which has loaded without a warning."""
    path = tmp_path / "example.json"
    path.write_text(example)
    checked = peleja("check", path, "--deny-warnings")
    assert checked.returncode == 0, checked.stdout + checked.stderr
    return path


def test_no_page_or_example_is_passed_over():
    assert {page.name for page in PAGES} == set(
        re.findall(r"\]\(rules/([^)#]+)\)", (DOCS / "rules.md").read_text())
    )
    for page in PAGES:
        fences = re.findall(r"^ *```.*", page.read_text(), re.MULTILINE)
        assert fences, page.name
        assert set(fences[::2]) <= {"```json", "```json fails"}, page.name


@pytest.mark.parametrize("example", examples("json"))
def test_an_example_meets_its_expectations(example, scenario):
    assert json.loads(example)["expect"]
    tested = peleja("test", scenario)
    assert tested.returncode == 0, tested.stdout + tested.stderr
    assert "1 passed, 0 failed" in tested.stdout


@pytest.mark.parametrize("example", examples("json fails"))
def test_an_example_of_a_failure_is_undone(scenario):
    result = json.loads(peleja("run", scenario, "--json").stdout)
    assert result["outcome"] == "failed"
    assert all(event["type"] != "damage" for event in result["events"])
