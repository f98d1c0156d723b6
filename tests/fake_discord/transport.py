"""HTTP around the REST handlers: reading a request, injecting a fault, recording an error."""

import json
from collections.abc import Callable
from typing import Any

from aiohttp import web

from .model import RESET, UPLOAD_LIMIT, Fault, Refused
from .rest import ROUTES, Rest, Uploads, require_valid

# No "; charset": discord.py parses only the exact type. With no rate-limit headers it would send one request per route
# at a time, and with no Via it takes a 429 for a ban by Cloudflare.
HEADERS = {
    "Content-Type": "application/json",
    "Via": "1.1 google",
    "X-RateLimit-Limit": "1000",
    "X-RateLimit-Remaining": "999",
    "X-RateLimit-Reset-After": "1",
}


def _response(data: Any, status: int = 200) -> web.Response:
    if data is None:
        return web.Response(status=204)
    return web.Response(body=json.dumps(data).encode(), status=status, headers=HEADERS)


def _fault_response(request: web.Request, fault: Fault) -> web.Response:
    if fault.status == RESET:
        request.transport.abort()
        return web.Response()
    if fault.status == 429:
        return _response(
            {"message": "You are being rate limited.", "retry_after": fault.retry_after, "global": False}, 429
        )
    return web.Response(status=fault.status, text="upstream error")  # a proxy's error is not JSON


async def _read(request: web.Request) -> tuple[Any, Uploads]:
    if request.content_type != "multipart/form-data":
        return (json.loads(await request.read()) if request.body_exists else None), []
    form = await request.post()
    uploads = []
    for key, part in form.items():
        if key.startswith("files["):
            with part.file:
                uploads.append((part.filename, part.file.read()))
    if any(len(data) > UPLOAD_LIMIT for _, data in uploads):
        raise Refused(413, 40005, "Request entity too large")
    return json.loads(form["payload_json"]), uploads


class Transport(Rest):
    def _web_app(self) -> web.Application:
        app = web.Application(client_max_size=25 * 2**20)
        app.router.add_get("/gateway", self._gateway)
        app.router.add_get("/cdn/attachments/{id}/{name}", self._download)
        for method, route, handler in ROUTES:
            app.router.add_route(method, "/api/v10" + route, self._endpoint(route, getattr(self, handler)))
        app.router.add_route("*", "/{rest:.*}", self._endpoint(None, self._unknown))
        return app

    async def _download(self, request: web.Request) -> web.Response:
        return web.Response(body=self.files[request.match_info["id"]])

    def _endpoint(self, route: str | None, handler: Callable) -> Callable:
        async def serve(request: web.Request) -> web.Response:
            name = f"{request.method} {route or request.path}"
            self.log.append(f"{name} {request.query_string}".strip())
            token = request.match_info.get("interaction_token") or request.match_info.get("webhook_token")
            try:
                body, uploads = await _read(request)
                if reply := self._replies.get(request.match_info.get("interaction_token")):
                    reply.attempts += 1
                if route and self.spec and body is not None:
                    require_valid(self.spec.problems(request.method, route, body))
                fault = self._take_fault(request.method, route, token) if self._faults and route else None
                if fault is None:
                    return _response(handler(request, body, uploads))
                if fault.applied:
                    before = set(self.messages)
                    handler(request, body, uploads)
                    self._deleted |= before - self.messages.keys()  # the bot cannot know that its DELETE worked
                return _fault_response(request, fault)
            except Refused as error:
                self._record(f"{error.code} {name}: {error}", provoked=error.provoked)
                return _response({"code": error.code, "message": str(error)}, error.status)
            except ConnectionError:  # the bot was killed in mid-request
                return web.Response(status=400)
            finally:
                self._wake(token)

        return serve

    def _take_fault(self, method: str, route: str, token: str | None) -> Fault | None:
        fault = next((f for f in self._faults if f.remaining > 0 and f.matches(method, route)), None)
        if fault:
            fault.remaining -= 1
            self.refusals.append(
                f"{fault.status or 'reset'} {method} {route}: injected{', once applied' if fault.applied else ''}"
            )
            if reply := self._replies.get(token):
                reply.disturbed = True
        return fault
