"""Lets `multiprocessing` work in a confined Python 2 or 3 on Linux, which loads this as it starts.

That package keeps its semaphores and shared memory in /dev/shm, where all students' would meet. Here they are files in
the submission's own temporary folder. Nothing is imported until the submission imports `multiprocessing`.
"""

import os
import sys

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401


def private_path(name):
    # type: (str) -> str
    return os.path.join(os.environ["TMPDIR"], "shm." + name.lstrip("/"))


def replace_semaphores():
    # type: () -> None
    import ctypes
    import mmap
    import tempfile

    native = __import__("_multiprocessing")  # type: Any
    native_lock = native.SemLock
    size = 64

    class SemLock(object):
        """A native lock around a semaphore in a mapped file."""

        SEM_VALUE_MAX = native_lock.SEM_VALUE_MAX

        def __init__(self, kind, value, maxvalue, name=None, unlink=True):
            # type: (int, int, int, str | None, bool) -> None
            self.name = None if unlink else name
            if self.name is not None:
                os.close(os.open(private_path(self.name), os.O_CREAT | os.O_EXCL, 0o600))
            address = self.attach(kind, maxvalue)
            ctypes.CDLL(None).sem_init(ctypes.c_void_p(address), 1, value)

        def attach(self, kind, maxvalue):
            # type: (int, int) -> int
            with tempfile.TemporaryFile() if self.name is None else open(private_path(self.name), "r+b") as file:
                file.truncate(size)
                self.memory = mmap.mmap(file.fileno(), size)
            address = ctypes.addressof(ctypes.c_char.from_buffer(self.memory))
            no_name = (None,) if sys.version_info[0] >= 3 else ()
            self.lock = native_lock._rebuild(address, kind, maxvalue, *no_name)
            return address

        @classmethod
        def _rebuild(cls, _handle, kind, maxvalue, name):
            # type: (int, int, int, str) -> Any
            lock = cls.__new__(cls)
            lock.name = name
            lock.attach(kind, maxvalue)
            return lock

        def __getattr__(self, name):
            # type: (str) -> Any
            return getattr(self.lock, name)

    native.SemLock = SemLock
    native.sem_unlink = lambda name: os.unlink(private_path(name))


def replace_shared_memory():
    # type: () -> None
    if sys.version_info >= (3, 8):
        native = __import__("_posixshmem")  # type: Any
        native.shm_open = lambda name, flags, mode=0o600: os.open(private_path(name), flags, mode)
        native.shm_unlink = lambda name: os.unlink(private_path(name))

    statvfs = os.statvfs
    full = os.statvfs_result((0,) * 10)
    # `Value` and `Array` take the temporary folder when /dev/shm has no room.
    os.statvfs = lambda path: full if path == "/dev/shm" else statvfs(path)


def replace_fork_server():
    # type: () -> None
    """From 3.14 the default way to start a process needs a socket, which most kernels cannot allow."""
    if sys.version_info >= (3, 14):
        context = __import__("multiprocessing.context").context
        context._concrete_contexts["forkserver"] = context._concrete_contexts["spawn"]
        context._default_context._default_context = context._concrete_contexts["spawn"]


def request_signal(process, number):
    # type: (int, int) -> None
    """Has masmorra send a signal, where the kernel cannot tell a submission's processes from others."""
    kill(process, 0)
    if number != 0:
        name = ".signal-" + str(process) + "-" + str(int(number))
        os.close(os.open(os.path.join(os.environ["MASMORRA_SIGNAL_REQUESTS"], name), os.O_CREAT, 0o600))


class ImportWatcher:
    """Finds no module, and only notes which is asked for."""

    USERS_OF_SHARED_MEMORY = ("synchronize", "heap", "shared_memory", "resource_tracker", "semaphore_tracker")
    has_replaced = False

    def find_spec(self, name, _path=None, _target=None):
        # type: (str, object, object) -> None
        package, _, module = name.rpartition(".")
        if package != "multiprocessing":
            return
        if module in self.USERS_OF_SHARED_MEMORY and not self.has_replaced:
            self.has_replaced = True
            replace_semaphores()
            replace_shared_memory()
        # Each way to start a process imports this first.
        if module == "util":
            replace_fork_server()

    find_module = find_spec


sys.meta_path.insert(0, ImportWatcher())
kill = os.kill
if "MASMORRA_SIGNAL_REQUESTS" in os.environ:
    os.kill = request_signal
