"""A child begins work that would last for hours, and gets a real SIGINT."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest
from support import ORC_HEALTH

# The second thread can speak only if the call lets go of the GIL. Processor time tells that it has begun.
CHILD = """
import json, os, signal, threading, time
# The threads of NumPy's linear algebra would never end.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
from peleja import Battle, Content, env, simulate, sweep
from support import close_duel, duel

def speak():
    began = time.process_time()
    while time.process_time() < began + 0.2:
        time.sleep(0.02)
    print("working", flush=True)

signal.signal(signal.SIGINT, signal.default_int_handler)
content = close_duel().with_overrides({{"rules.max_work": 10**12}})
wall = dict(resources=dict(health=10**9), abilities=["hit"])
one_long_battle = Content.from_json(json.dumps(dict(
    mode="turns", max_rounds=10**9, rules=dict(max_work=10**12),
    abilities=dict(hit=dict(effects=[dict(type="damage", amount="1d2")])),
    teams=dict(a=[dict(wall, id="a", stats=dict(agility=1))], b=[dict(wall, id="b")]),
)))
searcher = Battle(one_long_battle)
searcher.set_control("a", "host")
searcher.run_to_decision()
battle = Battle.empty(content, mode="realtime", teams=["a", "b"], seed=1, max_seconds=10**6)
for place in range(2000):
    battle.spawn("orc", "ab"[place % 2], stats={{"max_health": 10**9}})
batch = env.batch(one_long_battle, "b", 8, players="search:1000000") if "batch" in {call!r} else None
speaker = threading.Thread(target=speak)
speaker.start()
try:
    {call}
except KeyboardInterrupt:
    print("interrupted at step", battle.standing.steps, flush=True)
speaker.join()
while {stops_its_threads} and len(os.listdir("/proc/self/task")) > 1:
    time.sleep(0.02)
print(simulate(duel(), 5).runs, "more runs")
"""


@pytest.mark.parametrize(
    "call",
    [
        "simulate(content, 10**12)",
        f"sweep(content, {{'{ORC_HEALTH}': [90, 100]}}, 10**12)",
        "simulate(one_long_battle, 2)",
        "battle.run()",
        "Battle(one_long_battle).run_to_decision()",
        "searcher.suggest('a', 10**6)",
        "batch.reset()",
    ],
)
def test_long_work_lets_other_threads_run_and_ctrl_c_ends_it(call):
    script = CHILD.format(call=call, stops_its_threads=sys.platform == "linux")
    with subprocess.Popen(
        [sys.executable, "-c", script], cwd=Path(__file__).parent, stdout=subprocess.PIPE, text=True
    ) as child:
        try:
            assert child.stdout.readline() == "working\n"
            child.send_signal(signal.SIGINT)
            assert child.stdout.read() == "interrupted at step 0\n5 more runs\n"
            assert child.wait() == 0
        finally:
            child.kill()
