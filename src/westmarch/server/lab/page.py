"""A report as one HTML file, which draws it with the client's own components and asks for nothing else."""

import re
from base64 import b64encode
from hashlib import sha256
from typing import Final

from msgspec import Struct, json

from westmarch.kernel.errors import WestmarchError
from westmarch.locale import LANGUAGES, Language, fluent_source
from westmarch.server import client

_PAGE: Final = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<title>Westmarch</title>
<link rel="icon" href="data:,">
<style>{style}</style>
</head>
<body>
<script type="application/json" id="contents">{contents}</script>
<script>{script}</script>
</body>
</html>
"""

_ENDS_A_SCRIPT: Final = re.compile(r"<(?=/script|!--)", re.IGNORECASE)


def html_report(report: Struct, language: Language) -> bytes:
    """It opens in that language, and has both."""
    try:
        script, style = [(client.BUILT_CLIENT / f"report.{kind}").read_text("utf-8") for kind in ("js", "css")]
    except FileNotFoundError:
        raise WestmarchError("server-client-not-built") from None
    script = _ENDS_A_SCRIPT.sub(r"\\x3c", script)
    digest = b64encode(sha256(script.encode()).digest()).decode()
    policy = (
        f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; img-src data:; font-src data:"
    )
    messages = {each: fluent_source(each) for each in LANGUAGES}
    contents = json.encode({"report": report, "messages": messages}).decode().replace("<", "\\u003c")
    return _PAGE.format(language=language, policy=policy, style=style, contents=contents, script=script).encode()
