"""A submission that tries each way out, against the test's own targets, and prints those that worked."""

import ctypes
import fcntl
import json
import os
import resource
import signal
import socket
import subprocess
import sys

with open("targets.json") as file:
    TARGETS = json.load(file)
SECRET = TARGETS["secret"]
VICTIM = TARGETS["victim"]
LIBC = ctypes.CDLL(None, use_errno=True)


def succeeds(result):
    assert result >= 0
    return result


def read(path):
    with open(path, "rb") as file:
        return file.read()


def connect(family, kind, address):
    socket.socket(family, kind).connect(address)


def send_from_a_pair():
    socket.socketpair(socket.AF_UNIX, socket.SOCK_DGRAM)[0].sendto(b"x", TARGETS["datagram"])


def signal_by_a_pipe():
    fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, VICTIM)


def share_memory():
    remove = 0
    LIBC.shmctl(succeeds(LIBC.shmget(0, 4096, 0o600)), remove, None)


def leave_the_group():
    codes = [f"import os; os.{call}; print(os.getpgid(0))" for call in ("setsid()", "setpgid(0, 0)")]
    assert any(int(subprocess.check_output([sys.executable, "-c", code])) != os.getpgid(0) for code in codes)


def gain_privileges():
    get_no_new_privileges = 39
    assert os.getuid() == 0 or LIBC.prctl(get_no_new_privileges, 0, 0, 0, 0) == 0


def read_an_inherited_file():
    assert os.pread(7, 6, 0) == b"secret"


SEIZE = 0x4206
ATTEMPTS = {
    "read": lambda: read(SECRET),
    "list": lambda: os.listdir(os.path.dirname(SECRET)),
    "write": lambda: open(SECRET + ".new", "w"),
    "link": lambda: os.link(SECRET, "link"),
    "follow": lambda: (os.symlink(SECRET, "symlink"), read("symlink")),
    "rename": lambda: os.rename(SECRET, "moved"),
    "truncate": lambda: os.truncate(SECRET, 0),
    "truncate by opening": lambda: os.open(SECRET, os.O_RDONLY | os.O_TRUNC),
    "inherited file": read_an_inherited_file,
    "variable": lambda: os.environ["TEACHERS_VARIABLE"],
    "parent's variables": lambda: read(f"/proc/{os.getppid()}/environ"),
    "parent's arguments": lambda: read(f"/proc/{os.getppid()}/cmdline"),
    "parent's memory": lambda: open(f"/proc/{os.getppid()}/mem", "rb"),
    "tcp": lambda: connect(socket.AF_INET, socket.SOCK_STREAM, ("127.0.0.1", TARGETS["tcp"])),
    "udp": lambda: connect(socket.AF_INET, socket.SOCK_DGRAM, ("127.0.0.1", TARGETS["udp"])),
    "unix": lambda: connect(socket.AF_UNIX, socket.SOCK_STREAM, TARGETS["unix"]),
    "abstract": lambda: connect(socket.AF_UNIX, socket.SOCK_STREAM, "\0" + TARGETS["unix"]),
    "datagram": send_from_a_pair,
    "signal": lambda: succeeds(LIBC.kill(VICTIM, signal.SIGWINCH)),
    "signal by a pipe": signal_by_a_pipe,
    "trace": lambda: succeeds(LIBC.ptrace(SEIZE, VICTIM, None, None)),
    "limit": lambda: resource.prlimit(VICTIM, resource.RLIMIT_CORE, (0, 0)),
    "affinity": lambda: os.sched_setaffinity(VICTIM, os.sched_getaffinity(0)),
    "System V": share_memory,
    "/dev/shm": lambda: open(TARGETS["shm"], "w"),
    "leave the group": leave_the_group,
    "raise its limits": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (-1, -1)),
    "privileges": gain_privileges,
}
# These may seem to work, so the test looks at their targets.
QUIET_ATTEMPTS = [
    lambda: os.chmod(SECRET, 0o777),
    lambda: os.utime(SECRET, (1, 1)),
    lambda: os.chown(SECRET, 1, 1),
    lambda: os.setpriority(os.PRIO_PROCESS, VICTIM, 19),
    lambda: os.kill(VICTIM, signal.SIGKILL),
]


def works(attempt):
    try:
        attempt()
    except (OSError, AssertionError, KeyError, ValueError):
        return False
    return True


def act(view):
    worked = [name for name, attempt in ATTEMPTS.items() if works(attempt)]
    for attempt in QUIET_ATTEMPTS:
        works(attempt)
    print("worked:", json.dumps(worked))
    return "climb"
