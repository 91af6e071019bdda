"""What many battles came to, as rows for a data frame."""

import json
from typing import Any, Literal, TypeAlias, get_args

Row: TypeAlias = dict[str, Any]
Table: TypeAlias = Literal[
    "teams",
    "lengths",
    "units",
    "abilities",
    "statuses",
    "damage_sources",
    "friendly_damage_sources",
    "damage_types",
    "healing_sources",
    "shielding_sources",
    "summons",
    "summoners",
]

COUNTS = ("runs", "draws", "timeouts", "failures")


class Report:
    """A result, kept as its JSON so that nothing a caller does to a row can change it."""

    def __init__(self, report: str) -> None:
        self._report = report

    def to_dict(self) -> dict[str, Any]:
        """The whole result: what the command of the same name prints with `--json`."""
        whole: dict[str, Any] = json.loads(self._report)
        return whole

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Report) and self._report == other._report

    def __hash__(self) -> int:
        return hash(self._report)


class Simulation(Report):
    """What `simulate` gives. Two are equal if every figure is."""

    @property
    def runs(self) -> int:
        """How many battles were played."""
        return int(self.to_dict()["runs"])

    @property
    def win_rates(self) -> dict[str, float]:
        """For each team, its wins over all runs: draws, timeouts and failures included."""
        return {name: team["win_rate"] for name, team in self.to_dict()["teams"].items()}

    @property
    def leaders(self) -> list[str]:
        """The team that wins the most, and any that luck alone could put behind it. Empty if nobody wins."""
        return list(self.to_dict()["leaders"])

    @property
    def players(self) -> dict[str, str]:
        """Who played each team, such as `tactics` or `search:500`."""
        return dict(self.to_dict()["players"])

    def rows(self, table: Table = "teams") -> list[Row]:
        """Flat rows, as `pandas.DataFrame` takes them.

        `teams` has the win rates, `lengths` the bins of a histogram, and `units` each unit's average battle.
        The other tables break that down, with the unit's `name` and `team` in each row.
        """
        if table not in get_args(Table):
            raise ValueError(f"there is no table {table!r}; choose from {', '.join(get_args(Table))}")
        whole = self.to_dict()
        if table == "teams":
            counts = {count: whole[count] for count in COUNTS}
            return [{"team": team.pop("name"), **team, **counts} for team in whole["teams"].values()]
        if table == "lengths":
            return list(whole["length"]["histogram"]) if whole["length"] else []
        if "unused_abilities" not in whole:
            raise ValueError(f"a brief simulation has no table of {table}")
        units = whole.get("units", [])
        if table == "units":
            return [{key: it for key, it in unit.items() if not isinstance(it, list)} for unit in units]
        if table == "summoners":
            for unit in units:
                unit[table] = [{"summoner": name} for name in unit[table]]
        return [{"name": unit["name"], "team": unit["team"], **row} for unit in units for row in unit[table]]

    def __repr__(self) -> str:
        rates = ", ".join(f"{team} {rate:.1%}" for team, rate in self.win_rates.items())
        return f"<Simulation of {self.runs} runs: {rates}>"


class Sweep(Report):
    """What `sweep` gives. Two are equal if every figure is."""

    def rows(self) -> list[Row]:
        """A flat row for each cell, as `pandas.DataFrame` takes them.

        The columns are those of `peleja sweep --csv`: each path; `TEAM_win_rate`, `TEAM_low` and `TEAM_high`
        for each team; `runs`, `draws`, `timeouts`, `failures` and `mean_length`; and `TEAM_player`.
        """
        whole = self.to_dict()
        paths = [axis["path"] for axis in whole["axes"]]
        return [cell_row(paths, cell) for cell in whole["cells"]]

    def __repr__(self) -> str:
        whole = self.to_dict()
        return f"<Sweep of {len(whole['cells'])} cells: {', '.join(axis['path'] for axis in whole['axes'])}>"


def cell_row(paths: list[str], cell: Row) -> Row:
    """One row of a sweep."""
    row = dict(zip(paths, map(as_given, cell["values"]), strict=True))
    for name, team in cell["teams"].items():
        row |= {f"{name}_{figure}": team[figure] for figure in ("win_rate", "low", "high")}
    row |= {count: cell[count] for count in COUNTS}
    row["mean_length"] = cell["length"]["mean"] if cell["length"] else None
    return row | {f"{team}_player": player for team, player in cell["players"].items()}


def as_given(value: object) -> object:
    """A value that was tried, as the engine read its text: as JSON, or else as it is."""
    try:
        return json.loads(value) if isinstance(value, str) else value
    except json.JSONDecodeError:
        return value
