import re

import pytest

from westmarch.locale import LANGUAGES, bundle, fluent_source, translate


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_message_parsed_alone_reads_as_it_does_among_all_the_others(language):
    source, whole = fluent_source(language), bundle(language)
    args = dict.fromkeys(re.findall(r"\$(\w+)", source), 2)
    entries = re.findall(r"^([a-z][\w-]*) *=(.*(?:\n[ }].*)*)", source, re.MULTILINE)
    referring = [name for name, body in entries if re.search(r"\{\s*-?[a-z]", body)]
    for name in {*referring, *[name for name, _ in entries[::25]]}:
        if (pattern := whole.get_message(name).value) is not None:
            assert translate(language, name, args) == whole.format_pattern(pattern, args)[0]


def test_an_unknown_message_is_the_callers_fault():
    with pytest.raises(LookupError):
        translate("en", "no-such-message")
