"""A submission that does what honest ones do, in Python 2 or 3."""

import getpass
import multiprocessing
import os
import shutil
import subprocess
import tempfile
import time

from Agent import Agent


def square(number):
    return number * number


def count(lock, total, queue):
    with lock:
        total.value += 1
    queue.put("done")


def work_together(context):
    pool = context.Pool(2)
    assert pool.map(square, [1, 2, 3]) == [1, 4, 9]
    pool.apply_async(time.sleep, [600])
    pool.terminate()
    pool.join()
    lock = context.Lock()
    total = context.Value("i", 0)
    queue = context.Queue()
    workers = [context.Process(target=count, args=(lock, total, queue)) for _ in range(2)]
    for worker in workers:
        worker.start()
    assert [queue.get() for _ in workers] == ["done", "done"]
    for worker in workers:
        worker.join()
    assert total.value == 2


class MyAI(Agent):
    def getAction(self, *percepts):
        with open("../cache", "w") as file:
            file.write("kept")
        shutil.copy2("../cache", os.path.join(tempfile.mkdtemp(), "copy"))
        # The first Landlock lets nothing be renamed into another folder.
        shutil.move("../cache", os.path.expanduser("~/cache"))
        assert subprocess.check_output("cat ~/cache 2>/dev/null", shell=True) == b"kept"
        assert getpass.getuser()
        work_together(multiprocessing)
        if hasattr(multiprocessing, "get_context"):
            work_together(multiprocessing.get_context("spawn"))
        return Agent.Action.CLIMB
