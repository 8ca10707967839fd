"""What the pocket leaves out, as patterns of paths. tests/pocket/test_built.py runs what is left.

A name with no suffix also stands for the module of that name.
"""


def _under(folder: str, names: str) -> list[str]:
    return [f"{folder}{name}" for name in names.split()]


ANYWHERE = _under("", "*__pycache__ */tests/* */testing/* */__main__ *.pxd *.pyx *.a *.h */.*")

STANDARD = [
    # Tools for programmers.
    *_under("", "_pyrepl bdb cProfile cmd code compileall doctest modulefinder pdb"),
    *_under("", "pickletools profile pstats py_compile pyclbr pydoc rlcompleter runpy symtable"),
    *_under("", "tabnanny trace tracemalloc unittest zipapp asyncio/tools pyodide/console"),
    # Networks, processes and other systems.
    *_under("", "ftplib imaplib mailbox netrc poplib smtplib socketserver wsgiref xmlrpc getpass"),
    *_under("", "multiprocessing concurrent/interpreters concurrent/futures/process _osx_support"),
    *_under("", "asyncio/windows_* asyncio/proactor_events ctypes/macholib urllib/robotparser"),
    *_under("", "http/cookiejar http/server logging/config logging/handlers"),
    # Formats, and slow twins of what is built in.
    *_under("", "xml/dom xml/etree plistlib tarfile wave optparse filecmp fileinput email/mime"),
    *_under("", "_pydatetime _pydecimal _pyio"),
    # Every encoding but Unicode's, ASCII, Latin-1, a zip's cp437 and Windows' cp1252.
    *_under("encodings/", "big5* cp0* cp1[01]* cp125[!2] cp[25-9]* cp424 euc* gb* hp* hz iso*"),
    *_under("encodings/", "johab koi* kz* mac* palmos ptcp* shift* tis*"),
]

LIBRARIES = [
    *_under("", "*.pyi bin .lock idna* annotated_types/test_cases segno/cli alembic/templates"),
    *_under("*.dist-info/", "RECORD INSTALLER REQUESTED WHEEL sboms"),
    *_under("anyio/", "_backends/_trio itertools pytest_plugin to_interpreter to_process"),
    *_under("jinja2/", "ext sandbox"),
    *_under("numpy/", "_pyinstaller conftest core ctypeslib f2py ma polynomial random"),
    *_under("numpy/", "_core/*_tests.* _core/_simd.* _core/include _core/lib lib/recfunctions"),
    *_under("numpy/linalg/", "lapack_lite.*"),
    *_under("pydantic/", "experimental mypy v1"),
    *_under("sqlalchemy/", "dialects/mssql dialects/mysql dialects/oracle */provision orm"),
    *_under("sqlalchemy/ext/", "[abdhimos]*"),
    *_under("starlette/", "testclient middleware/wsgi"),
]

EMPTIED = ("numpy/linalg/_umath_linalg", "numpy/_core/_add_newdocs")
"""Large modules that a library always imports, but that nothing here calls."""

OURS = _under("", "__main__ arena cli openspiel server pocket/build pocket/shell")
OURS += _under("bots/", "jit/native jit/cache_key expert/simd")  # these are for Numba
