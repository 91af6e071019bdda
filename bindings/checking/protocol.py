"""Has drivers play the examples and finish their saves, and compares them with the reference."""

import shutil
from collections.abc import Iterable, Sequence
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


def ask(driver: Program, requests: Sequence[Sequence[object]]) -> list[str]:
    """A driver's answers: one for each battle that it ends."""
    given = "".join("\t".join(map(str, request)) + "\n" for request in requests)
    answers = run(*driver.words, environment=driver.environment, given=given).splitlines()
    due = sum(request[0] in ("play", "finish") for request in requests)
    if len(answers) != due:
        raise CheckError(f"{len(answers)} answers came to {due} requests: {answers[:3]}")
    return answers


def saves_in(folder: Path) -> list[Path]:
    """Where each scenario's save goes."""
    return [folder / f"{place}.save" for place in range(len(SCENARIOS))]


def play(driver: Program, save_at: Sequence[int], folder: Path) -> list[str]:
    """Plays every scenario from memory, leaving a save of each in `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    files = [("file", name, path) for name, path in FILES.items()]
    plays = [("play", *request) for request in zip(SCENARIOS, save_at, saves_in(folder), strict=True)]
    return ask(driver, [*files, *plays])


def finish(driver: Program, folder: Path) -> list[str]:
    """Loads the saves in `folder` and plays them to the end."""
    return ask(driver, [("finish", save) for save in saves_in(folder)])


def hand_to_players(reference: Program, folder: Path) -> list[tuple[str, Path]]:
    """Copies the unplayed saves of `SEARCHED` with their players set, and gives requests to play them."""
    requests = []
    for scenario, players in SEARCHED.items():
        unplayed = saves_in(folder)[SCENARIOS.index(scenario)]
        save = Path(shutil.copy(unplayed, unplayed.with_suffix(".searched")))
        ask(reference, [("hand", save, team, player) for team, player in players.items()])
        requests.append(("finish", save))
    return requests


def compare(
    doing: str, answers: Sequence[str], expected: Sequence[str], names: Iterable[str] = SCENARIOS
) -> None:
    """Fails at the first scenario whose answer is not the reference's."""
    for scenario, answer, right in zip(names, answers, expected, strict=True):
        if answer != right:
            raise CheckError(f"{doing} {scenario} gave {answer!r}, and natively {right!r}")


class Reference:
    """What the engine gives natively."""

    def __init__(self, driver: Program, folder: Path) -> None:
        self.saves = folder
        self.played = play(driver, [0] * len(SCENARIOS), folder)
        self.searching = hand_to_players(driver, folder)
        self.searched = ask(driver, self.searching)
        if set(self.searched) & set(self.played):
            raise CheckError("a battle between players went just as it does on tactics")
        self.halfway = [int(answer.split()[1]) // 2 for answer in self.played]
        compare("saving halfway through", play(driver, self.halfway, folder), self.played)
        self.finished = finish(driver, folder)
        checksums = [[answer.split()[0] for answer in answers] for answers in (self.finished, self.played)]
        compare("finishing the save of", *checksums)

    def check(self, driver: Program, folder: Path) -> None:
        """Fails unless the driver plays as the reference does, and writes and finishes the same saves."""
        compare("playing", play(driver, self.halfway, folder), self.played)
        for scenario, save, right in zip(SCENARIOS, saves_in(folder), saves_in(self.saves), strict=True):
            if not save.is_file() or save.read_bytes() != right.read_bytes():
                raise CheckError(f"its save of {scenario} is missing or is not the native one")
        # Every target writes these same bytes, so they stand for the saves of all the others.
        compare("finishing the native save of", finish(driver, self.saves), self.finished)
        compare("searching", ask(driver, self.searching), self.searched, SEARCHED)
