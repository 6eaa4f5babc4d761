"""A server on a loopback port, and a stand-in for a browser."""

import json
import threading
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from typing import NamedTuple

import msgspec
from websockets.sync.client import connect

from westmarch.server.app import create_app
from westmarch.server.client import Client
from westmarch.server.launch import listen, web_server
from westmarch.server.store import Store

PATIENCE = 30


class Answer(NamedTuple):
    status: int
    body: bytes
    headers: dict

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def refusal(self):
        assert self.json["sentence"]["en"] != self.json["sentence"]["fr"]
        return self.status, self.json["id"]


class Tab:
    def __init__(self, socket):
        self.socket = socket
        self.snapshot = None
        self.asides = []
        self.first = self.receive()

    @property
    def decision(self):
        return self.snapshot["view"]["decision"]

    def receive(self, *, asides=False):
        """Chat and presence are kept, and passed over unless asked for."""
        reply = json.loads(self.socket.recv(PATIENCE))
        if reply["type"] in ("chat", "presence"):
            self.asides.append(reply)
            return reply if asides else self.receive()
        if reply["type"] == "snapshot":
            self.snapshot = reply
        return reply

    def post(self, command, **fields):
        self.socket.send(msgspec.json.encode({"type": command, "version": self.snapshot["version"], **fields}).decode())

    def send(self, command, **fields):
        self.post(command, **fields)
        return self.receive()


class Site:
    def __init__(self, port):
        self.port = port

    @classmethod
    @contextmanager
    def running(cls, folder, loopback=True, **how):
        with listen("127.0.0.1", 0) as listener, closing(Store(folder / "data")) as store:
            server = web_server(create_app(store, Client(folder / "static"), loopback=loopback, **how))
            site = cls(listener.getsockname()[1])
            thread = threading.Thread(target=server.run, args=([listener],))
            thread.start()
            try:
                site.request("GET", "/health")
                yield site
            finally:
                server.should_exit = True
                thread.join()

    def request(self, method, path, body=None, **headers):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request(method, path, json.dumps(body) if isinstance(body, dict) else body, headers)
            response = connection.getresponse()
            return Answer(response.status, response.read(), dict(response.headers))

    def post_table(self, game, options, bots=(None,), **fields):
        seats = [{"name": f"Player {index}", "bot": bot} for index, bot in enumerate(bots)]
        return self.request("POST", "/api/tables", {"game": game, "options": options, "seats": seats, **fields})

    @contextmanager
    def tab(self, table_id, key=None, **how):
        how |= {"subprotocols": ["westmarch", key]} if key else {}
        with connect(f"ws://127.0.0.1:{self.port}/api/tables/{table_id}/socket", proxy=None, **how) as socket:
            yield Tab(socket)
