import signal

from hypothesis import settings

pytest_plugins = [
    "tests.servers",
    "tests.suites",
    "tests.no_skips",
    "tests.chance",
    "tests.table",
    "tests.chromium",
    "tests.promises.focus",
]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Under nohup, the servers that tests start would ignore a hang-up too. A handler is not inherited.
if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)
