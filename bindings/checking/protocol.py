"""Has drivers play the examples and finish their saves, and compares them with the reference."""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

from .workshop import EXAMPLES, CheckError, Program, run

FILES = {path.relative_to(EXAMPLES).as_posix(): path for path in sorted(EXAMPLES.rglob("*.*"))}
TEXTS = {name: path.read_bytes() for name, path in FILES.items() if path.suffix == ".json"}
# A campaign has teams too, and is no single battle.
SCENARIOS = [name for name, text in TEXTS.items() if b'"teams"' in text and b'"battles"' not in text]
# Battles in which players decide: each one's scenario, and who plays its teams.
SEARCHED = {
    "raid.json": {"heroes": "search:40", "monsters": "random"},
    "arena.json": {"legion": "search:8", "horde": "random"},
}

# By scenario.
Answers = dict[str, str]


def ask(driver: Program, requests: Sequence[Sequence[object]]) -> list[str]:
    """A driver's answers: one for each battle that it ends."""
    given = "".join("\t".join(map(str, request)) + "\n" for request in requests)
    answers = run(*driver.words, environment=driver.environment, given=given).splitlines()
    due = sum(request[0] in ("play", "finish") for request in requests)
    if len(answers) != due:
        raise CheckError(f"{len(answers)} answers came to {due} requests: {answers[:3]}")
    return answers


def scenarios_for(driver: Program) -> list[str]:
    """Those that it can load."""
    return [name for name in SCENARIOS if driver.reads_spreadsheets or not name.startswith("spreadsheet/")]


def save_of(scenario: str, folder: Path) -> Path:
    """Where a scenario's save goes."""
    return folder / f"{SCENARIOS.index(scenario)}.save"


def play(driver: Program, save_at: Mapping[str, int], folder: Path) -> Answers:
    """Plays its scenarios from memory, leaving a save of each in `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    files = [("file", name, path) for name, path in FILES.items()]
    scenarios = scenarios_for(driver)
    plays = [("play", name, save_at[name], save_of(name, folder)) for name in scenarios]
    return dict(zip(scenarios, ask(driver, [*files, *plays]), strict=True))


def finish(driver: Program, saves: Mapping[str, Path]) -> Answers:
    """Loads the save of each scenario and plays it to the end."""
    return dict(zip(saves, ask(driver, [("finish", save) for save in saves.values()]), strict=True))


def saves_for(driver: Program, folder: Path) -> dict[str, Path]:
    """The saves in `folder` that it can load."""
    return {name: save_of(name, folder) for name in scenarios_for(driver)}


def hand_to_players(reference: Program, folder: Path) -> dict[str, Path]:
    """Copies the unplayed saves of `SEARCHED`, with their players set."""
    saves = {}
    for scenario, players in SEARCHED.items():
        unplayed = save_of(scenario, folder)
        save = saves[scenario] = Path(shutil.copy(unplayed, unplayed.with_suffix(".searched")))
        ask(reference, [("hand", save, team, player) for team, player in players.items()])
    return saves


def compare(doing: str, answers: Answers, expected: Answers) -> None:
    """Fails at the first scenario whose answer is not the reference's."""
    for scenario, answer in answers.items():
        if answer != expected[scenario]:
            raise CheckError(f"{doing} {scenario} gave {answer!r}, and natively {expected[scenario]!r}")


def checksums(answers: Answers) -> Answers:
    """The first field of each."""
    return {scenario: answer.split()[0] for scenario, answer in answers.items()}


class Reference:
    """What the engine gives natively."""

    def __init__(self, driver: Program, folder: Path) -> None:
        self.saves = folder
        self.played = play(driver, dict.fromkeys(SCENARIOS, 0), folder)
        self.searching = hand_to_players(driver, folder)
        self.searched = finish(driver, self.searching)
        if set(self.searched.values()) & set(self.played.values()):
            raise CheckError("a battle between players went just as it does on tactics")
        self.halfway = {name: int(answer.split()[1]) // 2 for name, answer in self.played.items()}
        compare("saving halfway through", play(driver, self.halfway, folder), self.played)
        self.finished = finish(driver, saves_for(driver, folder))
        compare("finishing the save of", checksums(self.finished), checksums(self.played))

    def check(self, driver: Program, folder: Path) -> str:
        """Fails unless the driver plays as the reference does, and writes and finishes the same saves."""
        compare("playing", play(driver, self.halfway, folder), self.played)
        native_saves = saves_for(driver, self.saves)
        for scenario, save in saves_for(driver, folder).items():
            if not save.is_file() or save.read_bytes() != native_saves[scenario].read_bytes():
                raise CheckError(f"its save of {scenario} is missing or is not the native one")
        # Every target writes these same bytes, so they stand for the saves of all the others.
        compare("finishing the native save of", finish(driver, native_saves), self.finished)
        compare("searching", finish(driver, self.searching), self.searched)
        return f"{len(native_saves)} battles, their saves and {len(SEARCHED)} searched ones match"
