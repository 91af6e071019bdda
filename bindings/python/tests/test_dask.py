import contextlib
import os
import shutil
import signal

import peleja
import pytest
from cluster import scheduler_in, wait_until, worker_in
from peleja import Content, simulate, sweep
from support import EXAMPLES, FAILS_SOMETIMES, FIXTURES, LANCE, ORC_HEALTH, close_duel, duel, fails


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """A function that gives the client and two workers, starting one in place of any that was killed."""
    folder = tmp_path_factory.mktemp("cluster")
    with contextlib.ExitStack() as stack:
        client = stack.enter_context(scheduler_in(folder / "scheduler"))
        workers = []

        def replenish():
            while len(alive := [worker for worker in workers if worker.process.poll() is None]) < 2:
                workers.append(stack.enter_context(worker_in(folder / f"worker{len(workers)}", client)))
            return client, alive

        yield replenish


@pytest.fixture
def raid(tmp_path):
    """Content whose files are on no disk."""
    copy = shutil.copytree(EXAMPLES, tmp_path / "examples")
    content = Content.load(copy / "raid.json", overrides={"units.imp.stats.agility": 14})
    shutil.rmtree(copy)
    return content


def test_a_simulation_on_two_workers_equals_the_local_one(cluster, raid):
    client, workers = cluster()
    before = [len(worker.began) for worker in workers]
    assert simulate(raid, 500, seed=2**64 - 9, client=client) == simulate(raid, 500, seed=2**64 - 9)
    assert all(len(worker.began) > count for worker, count in zip(workers, before, strict=True))
    assert simulate(raid, 1, brief=True, client=client) == simulate(raid, 1, brief=True)


def test_the_work_of_summons_and_shields_survives_the_merge(cluster):
    client, _ = cluster()
    ambush = Content.load(FIXTURES / "ambush.json")
    spread = simulate(ambush, 200, client=client)
    assert spread == simulate(ambush, 200)
    assert all(map(spread.rows, ["summons", "summoners", "shielding_sources", "friendly_damage_sources"]))


def test_players_play_on_the_workers_as_they_do_here(cluster):
    client, _ = cluster()
    content, players = close_duel(), {"heroes": "search:20", "monsters": "random"}
    spread = simulate(content, 30, players=players, client=client)
    assert spread == simulate(content, 30, players=players)
    assert spread.players == players
    vary = {ORC_HEALTH: [100, 130]}
    assert sweep(content, vary, 10, players=players, client=client) == sweep(
        content, vary, 10, players=players
    )


def test_a_precision_stops_at_the_same_run(cluster):
    client, _ = cluster()
    spread = simulate(close_duel(), 10**9, precision=0.02, client=client)
    assert spread == simulate(close_duel(), 10**9, precision=0.02)
    assert 1600 < spread.runs < 10**4


@pytest.mark.filterwarnings("ignore:.*battles failed")
@pytest.mark.parametrize("precision", [None, 0.04])
def test_a_sweep_equals_the_local_one_with_its_failures(cluster, precision):
    client, _ = cluster()
    question = (close_duel(), {ORC_HEALTH: [60, 115], LANCE: ["3d6", FAILS_SOMETIMES]}, 700)
    spread = sweep(*question, precision=precision, client=client)
    assert spread == sweep(*question, precision=precision)
    assert spread.to_dict()["failures"] > 0


def test_mistakes_are_raised_as_they_are_locally(cluster):
    client, _ = cluster()
    fails("invalid", simulate, duel(), 0, client=client)
    fails("invalid", simulate, duel(), threads=10**6, client=client)


def test_a_worker_with_another_release_is_refused(cluster, monkeypatch):
    client, _ = cluster()
    monkeypatch.setattr(peleja._native, "VERSION", "0.0.1")
    with pytest.raises(RuntimeError, match=r"the client has 0\.0\.1"):
        simulate(duel(), client=client)


def test_ctrl_c_leaves_no_tasks_behind(cluster):
    client, (worker, _) = cluster()

    def interrupt(start):
        if start > 100:
            worker.on_beginning = lambda start: None
            os.kill(os.getpid(), signal.SIGINT)

    signal.signal(signal.SIGINT, signal.default_int_handler)
    worker.on_beginning = interrupt
    # The traceback keeps the futures alive, as a notebook's does, so only cancelling frees the tasks.
    with pytest.raises(KeyboardInterrupt) as _interruption:
        simulate(duel(), 10**12, client=client)
    wait_until(lambda: not client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks)))
    assert simulate(duel(), 9, client=client).runs == 9


@pytest.mark.parametrize(
    "ask",
    [
        lambda content, **where: simulate(content, 4000, **where),
        lambda content, **where: sweep(content, {"teams.monsters.imp.count": [1, 2]}, 4000, **where),
    ],
    ids=["simulate", "sweep"],
)
def test_a_worker_killed_halfway_changes_nothing(cluster, raid, ask):
    client, (survivor, victim) = cluster()
    victim.on_beginning = lambda start: start >= 1500 and victim.process.kill()
    spread = ask(raid, client=client)

    assert victim.process.wait(timeout=10) == -signal.SIGKILL
    victim.listener.join()
    cut_short = victim.began[-1]
    assert cut_short not in victim.ended
    assert any(key[0] == cut_short[0] for key in victim.ended), "it had already played some of these runs"
    wait_until(lambda: cut_short in survivor.ended)
    assert spread == ask(raid)
