"""A real scheduler and worker processes on 127.0.0.1, each in an empty folder. Workers preload this file."""

import contextlib
import json
import subprocess
import sys
import threading
import time

from distributed import Client, WorkerPlugin

LOOPBACK_ONLY = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Announcer(WorkerPlugin):
    """Prints each range of runs as the worker begins it and as it ends it."""

    def transition(self, key, start, finish, **_):
        if finish == "executing" or (start, finish) == ("executing", "memory"):
            print(json.dumps([finish, *key]), flush=True)


async def dask_setup(worker):
    await worker.plugin_add(Announcer(), name="announcer")


class Worker:
    """A worker's process, and what it has announced."""

    def __init__(self, process):
        self.process, self.began, self.ended = process, [], []
        self.on_beginning = lambda start: None
        self.listener = threading.Thread(target=self.listen, daemon=True)
        self.listener.start()

    def listen(self):
        for line in self.process.stdout:
            state, *key = json.loads(line)
            (self.began if state == "executing" else self.ended).append(tuple(key))
            if state == "executing":
                self.on_beginning(key[-2])


def wait_until(condition):
    while not condition():
        time.sleep(0.05)


@contextlib.contextmanager
def started(folder, *words, **options):
    folder.mkdir()
    with subprocess.Popen([sys.executable, "-m", "dask", *map(str, words)], cwd=folder, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextlib.contextmanager
def scheduler_in(folder):
    """Gives a client."""
    address = folder / "scheduler.json"
    with started(folder, "scheduler", *LOOPBACK_ONLY, "--port", 0, "--scheduler-file", address) as process:
        wait_until(lambda: address.exists() or process.poll() is not None)
        with Client(scheduler_file=str(address), set_as_default=False) as client:
            yield client


@contextlib.contextmanager
def worker_in(folder, client):
    words = ["worker", client.scheduler.address, *LOOPBACK_ONLY, "--no-nanny", "--nthreads", 1]
    words += ["--name", folder.name, "--local-directory", folder, "--preload", __file__]
    with started(folder, *words, stdout=subprocess.PIPE, text=True) as process:
        worker = Worker(process)
        try:
            wait_until(
                lambda: folder.name in [it["name"] for it in client.scheduler_info()["workers"].values()]
            )
            yield worker
        finally:
            process.kill()
            worker.listener.join()
