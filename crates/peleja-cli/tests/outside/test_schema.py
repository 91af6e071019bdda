"""`peleja schema` under an independent validator. `.ci/command` runs this, with the command in $PELEJA."""

import json
import os
import subprocess
from pathlib import Path

import json5
import pytest
from jsonschema import Draft7Validator

ROOT = Path(__file__).parents[4]
FOLDERS = ["examples", "bench/content", "crates/peleja-cli/src/commands/new/templates"]
FILES = [file for folder in FOLDERS for file in sorted((ROOT / folder).rglob("*.json"))]
FILES.append(ROOT / "crates/peleja/src/content/built_in.jsonc")


def peleja(*arguments):
    return subprocess.run([os.environ["PELEJA"], "--lang=en", *arguments], capture_output=True, check=False)


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(peleja("schema").stdout)
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


@pytest.fixture
def loads(tmp_path):
    def check(content):
        (tmp_path / "game.json").write_text(json.dumps(content))
        return peleja("check", tmp_path / "game.json").returncode == 0

    return check


def effect(**fields):
    return {"abilities": {"a": {"effects": [fields]}}}


def status(**fields):
    return {"statuses": {"s": fields}}


@pytest.mark.parametrize("file", FILES, ids=lambda file: str(file.relative_to(ROOT)))
def test_every_example_passes(validator, file):
    validator.validate(json5.loads(file.read_text(encoding="utf-8-sig")))


@pytest.mark.parametrize(
    "content",
    [
        {"$schema": ".schema.json"},
        {"$schema": ".schema.json", "status_id": "s", "max_stacks": 3},
        {"$schema": ".schema.json", "s": {"status_id": "s"}},
        {"include": [], "rules": {"extra_attack_ratio": None, "rounding": None}},
        {"effects": {"venom": {"type": "POISON", "duration": 3, "tick_interval": 1, "damage_per_tick": "2"}}},
        {"units": {"u": {"resources": {"health": 5, "mana": {"max": "50%", "regen": 1}}}}},
        {"statuses": {"s": {"shield": {"amount": 1}}, "t": {"extends": "s", "shield": {"reapply": "add"}}}},
        {
            "units": [{"id": "u", "resources": [{"id": "health", "max": 5}]}],
            "abilities": [{"id": 7}],
            "items": [],
        },
        {
            "effects": [{"id": "nap", "type": "stun", "duration": 3}],
            "statuses": [{"id": "s"}, {"status_id": "t"}],
        },
        [{"status_id": "s", "max_stacks": 3}],
        effect(type="damage", formula_value="2d6", target={"side": "all"}, condition=True),
        status(default_duration="2 rounds", metadata={"any": ["thing"]}),
    ],
    ids=json.dumps,
)
def test_short_and_rare_forms_pass_as_they_load(validator, loads, content):
    validator.validate(content)
    assert loads(content)


@pytest.mark.parametrize(
    "content",
    [
        {"unit": {}},
        {"mode": "turn"},
        {"rules": {"tick_rate": 2.5}},
        {"status_id": "s", "max_stack": 3},
        {"s": {"status_id": "s", "max_stack": 3}},
        {"effects": {"venom": {"type": "poison", "duration": 3}}},
        {"units": {"u": {"resources": {"health": 5}, "abilities": "bite"}}},
        {"units": {"u": {"resources": {"health": {"maximum": 5}}}}},
        {"mode": "turns", "teams": {"a": [{"id": "u", "resources": {"health": 1}, "at": [1]}]}},
        {"allow_warnings": ["unusd"]},
        {"units": [{"role": "boss"}]},
        {"units": [{"id": "u", "rol": "boss"}]},
        {"units": [{"status_id": "u"}]},
        {"units": {"u": {"id": "u"}}},
        {"status_id": "s", "id": "s"},
        {"constants": [{"id": "c"}]},
        [{"id": "u"}],
        [],
        effect(amount=1),
        effect(type="damge", amount=1),
        effect(type="damage"),
        effect(type="heal", amount=1, damage_type="magic"),
        effect(type="damage", amount=1, target="enemy"),
        effect(type="area", radius=1, effects=[{"type": "damage", "amonut": 1}]),
        status(stacking="sum"),
        status(dispellable="no"),
        status(influences=[{"channel": "agility", "value": 1}]),
        status(triggers=[{"on": "hit"}]),
    ],
    ids=json.dumps,
)
def test_typical_mistakes_fail_as_they_do_not_load(validator, loads, content):
    assert not validator.is_valid(content)
    assert not loads(content)
