"""A child process that cannot outlive this one, even if this one is killed outright."""

import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _EXTENDED_LIMITS = 9  # JobObjectExtendedLimitInformation
    _KILL_ON_JOB_CLOSE = 0x2000
    _SET_QUOTA_AND_TERMINATE = 0x0101

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags matter here."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
            ("io", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE

    def _checked(result: int | None) -> int:
        if not result:
            raise ctypes.WinError(ctypes.get_last_error())
        return result

    @contextmanager
    def _handle(result: int | None) -> Iterator[wintypes.HANDLE]:
        handle = wintypes.HANDLE(_checked(result))
        try:
            yield handle
        finally:
            _kernel.CloseHandle(handle)

    @contextmanager
    def tethered(
        command: Sequence[str], env: Mapping[str, str]
    ) -> Iterator[subprocess.Popen[bytes]]:
        """Windows ends a job's processes when the last handle to it closes."""
        with _handle(_kernel.CreateJobObjectW(None, None)) as job:
            limits = _Limits(flags=_KILL_ON_JOB_CLOSE)
            _checked(
                _kernel.SetInformationJobObject(
                    job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
                )
            )
            child = subprocess.Popen(
                command,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                creationflags=subprocess.CREATE_NO_WINDOW,
            )
            try:
                opened = _kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, child.pid)
                with _handle(opened) as process:
                    _checked(_kernel.AssignProcessToJobObject(job, process))
                yield child
            finally:
                child.kill()
                child.wait()

else:
    # The subshell waits for the end of our pipe, and then kills its process group. It is a shell,
    # and not Python, so that killing every Python does not take it too.
    _WATCHED = 'exec 3<&0; (read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec "$@" 3<&-'

    @contextmanager
    def tethered(
        command: Sequence[str], env: Mapping[str, str]
    ) -> Iterator[subprocess.Popen[bytes]]:
        """The system closes a dead process's pipes, however it died."""
        child = subprocess.Popen(
            ["/bin/sh", "-c", _WATCHED, "sh", *command],
            env=env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        assert child.stdin is not None
        with child.stdin:
            try:
                yield child
            finally:
                child.kill()
                child.wait()
