"""The page must work in an older television's browser: about Chromium 60, of 2017."""

import re
from pathlib import Path

import esprima
import pytest

import lantern.display

PAGE = Path(lantern.display.__file__).parent / "page"
NEWER_NAMES = {
    *("replaceChildren", "toggleAttribute", "checkVisibility", "requestSubmit", "showModal"),
    *("at", "findLast", "findLastIndex", "flat", "flatMap", "toReversed", "toSorted", "toSpliced", "with"),
    *("replaceAll", "matchAll", "trimStart", "trimEnd", "fromEntries", "hasOwn", "groupBy"),
    *("finally", "allSettled", "any", "withResolvers", "randomUUID", "scrollTo", "scrollBy"),
    *("globalThis", "structuredClone", "queueMicrotask", "ResizeObserver", "AbortController"),
}
NEWER_STYLE = re.compile(
    r"""(?<![\w-])(
        (min|max|clamp|color-mix|light-dark|env)\(
        | (gap|row-gap|inset|aspect-ratio|translate|(margin|padding|inset)-(inline|block))\s*:
        | @(container|layer|scope)
    ) | :(is|where|has)\( | \d[dsl]v[hw] | \dcq[whib] | :\s*(contents|anywhere|clip)\b | "\s*/\s*" | & """,
    re.VERBOSE,
)


def newer_names(script):
    """Raises on newer syntax, since the parser knows only that of 2017."""
    found = set()

    def note(node, _):
        used = node.callee if node.type in ("CallExpression", "NewExpression") else node.object
        if used:
            found.add(used.property.name if used.type == "MemberExpression" and node.callee else used.name)

    esprima.parseScript(script, delegate=note)
    return found & NEWER_NAMES


def newer_style(sheet):
    return [found.group() for found in NEWER_STYLE.finditer(re.sub(r"/\*.*?\*/", "", sheet, flags=re.DOTALL))]


def test_the_page_uses_nothing_newer():
    scripts, sheets = ([path.read_text("utf-8") for path in PAGE.glob(kind)] for kind in ("*.js", "*.css"))
    assert scripts and sheets
    assert set().union(*map(newer_names, scripts)) == set()
    assert newer_style("".join(sheets)) == []


@pytest.mark.parametrize("script", ["a?.b", "a ?? b", "a ||= b", "try {} catch {}", "1_000"])
def test_newer_syntax_is_caught(script):
    with pytest.raises(esprima.Error):
        newer_names(script)


def test_newer_names_and_styles_are_caught():
    script = "a.replaceChildren(); new ResizeObserver(f); globalThis.b; c.at + 1"
    assert newer_names(script) == {"replaceChildren", "ResizeObserver", "globalThis"}
    assert newer_style("a:is(b) { gap: min(1px, 2vw); grid-gap: 0; width: minmax(0, 1fr) }") == [
        ":is(",
        "gap:",
        "min(",
    ]
