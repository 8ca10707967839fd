"""Stands in for `cloudflared` and for Cloudflare: it becomes an nginx with TLS on loopback.

Each run has a new name. `StandIn`, in `tunnels.py`, sets up the folder that it is given.
"""

import argparse
import json
import os
import sys
from pathlib import Path

folder = Path(sys.argv.pop(1))
parser = argparse.ArgumentParser()
parser.add_argument("--version", action="version", version="cloudflared version 0")
parser.add_argument("command", choices=["tunnel"])
parser.add_argument("--no-autoupdate", action="store_true")
for flag in ("--url", "--metrics", "--protocol", "--config"):
    parser.add_argument(flag, required=True)
options = parser.parse_args()

if (folder / "offline").exists():
    sys.exit("failed to request quick Tunnel: \x1b[1mno such host")

# The real one would try TCP in the end, but later than anyone waits.
if (folder / "no UDP").exists() and options.protocol != "http2":
    (folder / "disconnected").touch()

plan = json.loads((folder / "plan.json").read_text())
with (folder / "runs").open("a+") as runs:
    print(os.getpid(), file=runs)
    runs.seek(0)
    host = plan["host"].format(len(runs.readlines()))
kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
(folder / "nginx.conf").write_text(f"""
daemon off; master_process off; pid {folder}/pid; events {{}}
http {{
    access_log off;
    {"".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)}
    server {{
        listen {options.metrics};
        location = /ready {{ if (-f {folder}/disconnected) {{ return 503; }} return 200; }}
        location = /quicktunnel {{ return 200 '{{"hostname":"{host}:{plan["port"]}"}}'; }}
    }}
    server {{
        listen 127.0.0.1:{plan["port"]} ssl;
        ssl_certificate {folder}/cert.pem;
        ssl_certificate_key {folder}/key.pem;
        if ($host != {host}) {{ return 530; }}
        if (-f {folder}/unrouted) {{ return 530; }}
        location / {{
            proxy_pass {options.url};
            proxy_http_version 1.1;
            proxy_set_header Host $http_host;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection $http_connection;
            proxy_set_header CF-Connecting-IP $remote_addr;
            proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
            proxy_set_header X-Forwarded-Proto $scheme;
        }}
    }}
}}
""")
os.execv(plan["nginx"], [plan["nginx"], "-e", "stderr", "-p", str(folder), "-c", "nginx.conf"])
