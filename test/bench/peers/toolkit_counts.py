"""Prints Translate Toolkit's count of translated units in each file, as JSON."""

import json
import sys

from translate.storage import factory, xliff, xliff2


def count(path):
    with open(path, "rb") as file:
        content = file.read()
    if b"urn:oasis:names:tc:xliff:document:2." in content:
        store = xliff2.Xliff2File.parsestring(content)
    elif path.endswith((".xlf", ".xliff", ".sdlxliff")):
        store = xliff.xlifffile.parsestring(content)
    else:
        store = factory.getobject(path)
    return sum(unit.istranslated() and not unit.isheader() for unit in store.units)


def count_or_fail(path):
    try:
        return count(path)
    except Exception:
        return "fails"


print(json.dumps([count_or_fail(path) for path in sys.argv[1:]]))
