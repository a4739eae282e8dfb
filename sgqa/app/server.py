"""The page and the API on one port, for this machine only."""

import logging
import os
import re
import signal
import socket
from contextlib import suppress
from tempfile import TemporaryDirectory
from typing import Any

import gradio as gr
import uvicorn
from fastapi import FastAPI, Request
from starlette.datastructures import MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sgqa.app.api import build_api, refusal
from sgqa.app.desk import MAX_UPLOAD, Desk
from sgqa.app.page import CSS, THEME, Page

# Gradio has routes that serve files, fetch addresses and more. The page needs only these of its API.
_NEEDED = re.compile(r"/gradio_api/(queue/(join|data)|upload|upload_progress|heartbeat/\w+|info|app_id|cancel)/?")
# The browser loads nothing from elsewhere, and no other site may frame the page.
_POLICY = "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; frame-ancestors 'none'"
_ENVELOPE = 10_000  # bytes of a form around its file


class Guard:
    """Binding to the loopback address is not enough: any site that the user visits can send requests there."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Content-Security-Policy"] = _POLICY
            await send(message)

        respond = self.app
        if scope["type"] == "http" and (objection := _objection(Request(scope))):
            status, text = objection
            respond = refusal(status, text) if scope["path"].startswith("/api/") else PlainTextResponse(text, status)
        await respond(scope, receive, with_policy)


def _objection(request: Request) -> tuple[int, str] | None:
    headers, path = request.headers, request.scope["path"]
    host = headers.get("host", "")
    if not re.fullmatch(r"(127\.0\.0\.1|localhost)(:\d+)?", host):
        return 403, "This server answers only as 127.0.0.1 or localhost."
    if headers.get("origin", f"http://{host}") != f"http://{host}":
        return 403, "This server takes no requests from other sites' pages."
    if path.startswith("/gradio_api") and not _NEEDED.fullmatch(path):
        return 404, "This server serves only its page and /api."
    if "transfer-encoding" in headers:
        return 411, "The request has no Content-Length; send it in one piece."
    if int(headers.get("content-length", 0)) > MAX_UPLOAD + _ENVELOPE:
        return 413, f"That is over {MAX_UPLOAD // 10**6} MB; send a smaller file."
    return None


def build_app(desk: Desk) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.mount("/api", build_api(desk))
    app.add_middleware(Guard)
    off: dict[str, Any] = dict.fromkeys(["ssr_mode", "mcp_server", "enable_monitoring", "run_history", "pwa"], False)
    # `Guard` limits uploads. Gradio's own `max_file_size` would show the file's name as markup.
    return gr.mount_gradio_app(app, Page(desk).blocks, "", footer_links=[], theme=THEME, css=CSS, **off)


def serve(desk: Desk, listener: socket.socket) -> None:
    """Until it is interrupted or terminated. Uploads lie in a private folder, which is then removed."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with TemporaryDirectory(prefix="sgqa-") as uploads, suppress(KeyboardInterrupt):
        os.environ["GRADIO_TEMP_DIR"] = uploads
        config = uvicorn.Config(build_app(desk), log_level="warning", ws="none", timeout_graceful_shutdown=1)
        server = uvicorn.Server(config)
        # An open tab holds a connection for good, and cutting it at the end is no error.
        logging.getLogger("uvicorn.error").addFilter(lambda _: not server.should_exit)
        print(f"sgqa is at http://127.0.0.1:{listener.getsockname()[1]} (Ctrl+C stops it)", flush=True)
        server.run([listener])
