"""A PostgreSQL of a test's own, to stop and start. It listens only on a socket in its private folder."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path


def programs():
    """The folder of the server's programs, which Debian keeps off the path; None if it is not installed."""
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = found[-1] if found else shutil.which("initdb")
    return initdb and Path(initdb).resolve().parent


class Cluster:
    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="pointwright-postgres."))
        self.url = f"postgresql:///postgres?host={self.folder}&port=5432&user=pointwright"
        # PostgreSQL refuses to run as root.
        self._owner = {"user": "postgres", "group": "postgres", "extra_groups": []} if os.geteuid() == 0 else {}
        if self._owner:
            shutil.chown(self.folder, "postgres")
        self._run("initdb", "--username=pointwright", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")

    def start(self):
        # Without fsync it still outlives its own crash, as the system keeps what was written.
        options = f"-c listen_addresses='' -c unix_socket_directories={self.folder} -c port=5432 -c fsync=off"
        self._run("pg_ctl", "--log=log", "--wait", "--timeout=300", f"--options={options}", "start")

    def stop(self, mode):
        """`fast` is an operator's restart, and `immediate` a crash."""
        self._run("pg_ctl", f"--mode={mode}", "--wait", "--timeout=300", "stop")

    def remove(self):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self.folder)

    def _run(self, program, *words):
        command = [programs() / program, "--pgdata=data", *words]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, **self._owner)
        assert done.returncode == 0, done.stderr
