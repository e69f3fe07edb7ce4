"""Fills in index.html and the service worker, the two files that name all the others."""

import json
import re
from base64 import b64encode
from hashlib import sha256

from sitebuild.project import Files, fingerprint
from sitebuild.scripts import import_graph

POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; "
    "connect-src 'self'; style-src 'self'; img-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)
_HEAD = (
    f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
    # Python starts loading without waiting for the stylesheet or the page's other modules.
    '<script type="module" async src="shell/python.js"></script>',
    '<meta name="theme-color" content="#1f5c4a">',
    '<link rel="icon" href="icons/ball.svg" type="image/svg+xml">',
    '<link rel="apple-touch-icon" href="icons/ball-192.png">',
)


def index_html(template: bytes, folder: str, app: Files) -> bytes:
    """The page with its head filled in, and its links to the app's files led into their folder."""
    modules = import_graph(["shell/main.js"], app.__getitem__)
    head = [*_HEAD, *(f'<link rel="modulepreload" href="{name}">' for name in modules)]
    return re.sub(
        r'(?<=href=")[^"]+|(?<=src=")[^"]+',
        lambda address: f"{folder}/{address[0]}" if address[0] in app else address[0],
        template.decode().replace("<!-- build:head -->", "\n    ".join(head)),
    ).encode()


def service_worker(script: bytes, app_folder: str, files: Files) -> bytes:
    """The script, after the list of what it must keep. Any change in a file changes the list."""
    release = {
        "version": fingerprint(files),
        "app": app_folder,
        "files": {
            name: f"sha256-{b64encode(sha256(content).digest()).decode()}"
            for name, content in sorted(files.items())
        },
    }
    return f"const release = {json.dumps(release, indent=2)};\n\n".encode() + script
