"""A static host on loopback, which sets no header of its own and can drop a download."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

UNDER = "/family/cards"


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.server.asked.append(path)
        self.directory = str(self.server.folder)
        return super().translate_path(path.removeprefix(UNDER) if path.startswith(UNDER) else "/no")

    def copyfile(self, source, target):
        content = source.read()
        is_cut = len(content) > self.server.longest
        target.write(content[: len(content) // 2] if is_cut else content)

    def log_message(self, *_):
        pass


class FileServer(ThreadingHTTPServer):
    """It serves `folder`, and cuts short any file that is longer than `longest`."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.longest, self.asked = folder, float("inf"), []
        self.url = f"http://127.0.0.1:{self.server_port}{UNDER}/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, *_):
        """A browser that is killed leaves in the middle of a request."""

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()
