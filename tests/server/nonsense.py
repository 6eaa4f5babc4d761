"""What a broken or careless client might send."""

import json

from hypothesis import strategies as st

from tests.kernel.test_saves import paths

FAULTS = {"server-game-fault", "server-store-failed"}
"""The refusals that are the server's own failing, and never a clean answer to bad input."""

NUMBERS = st.integers(-2, 4) | st.integers(0, 250) | st.sampled_from([10**6, 2**63, -(2**63) - 1, 10**30])
WORDS = st.text(max_size=8) | st.sampled_from(["\0", "\ud800", "{ $x }", "<b>", "../..", "é" * 600])
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.floats() | NUMBERS | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=4,
)


@st.composite
def spoiled(draw, good):
    """The JSON of a good message, with a value changed, a field removed or added, or some bytes garbled."""
    text = json.dumps(good).encode()
    how = draw(st.sampled_from(["change", "change", "change", "remove", "add", "garble"]))
    if how == "garble":
        start = draw(st.integers(0, len(text)))
        return text[:start] + draw(st.binary(max_size=3)) + text[start + draw(st.sampled_from([0, 1, len(text)])) :]
    message = holder = json.loads(text)
    *above, last = draw(st.sampled_from([*paths(message)]))
    for key in above:
        holder = holder[key]
    if how == "remove":
        del holder[last]
    elif how == "add" and isinstance(holder, dict):
        holder[draw(WORDS)] = draw(ANYTHING)
    else:
        holder[last] = draw({int: NUMBERS, str: WORDS}.get(type(holder[last]), ANYTHING) | ANYTHING)
    return json.dumps(message).encode()
