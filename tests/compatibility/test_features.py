"""The site relies on nothing that the oldest supported browsers lack."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.browser import require
from tests.support.server import CHECKOUT

HERE = Path(__file__).parent
TOO_NEW = [
    ("css", "a { color: light-dark(red, blue); }", "light-dark"),
    ("css", ":root { --ink: light-dark(red, blue); }", "light-dark"),
    ("css", "a { color: color-mix(in srgb, red, blue); }", "color-mix"),
    ("css", "a:has(b) { color: red; }", "has"),
    ("css", "a { b { color: red; } }", "nesting"),
    ("css", "a { &:hover { color: red; } }", "nesting"),
    ("css", "@media (scripting: none) { a { color: red; } }", "scripting"),
    ("css", "@starting-style { a { color: red; } }", "starting-style"),
    ("css", "a { grid-template-columns: subgrid; }", "subgrid"),
    ("css", "a { height: 2lh; }", "lh"),
    ("css", 'a::after { content: "x" / ""; }', "alternative text"),
    ("css", "@supports selector(:has(*)) { a { color: light-dark(red, blue); } }", "light-dark"),
    ("js", "export const shown = (form) => form.checkVisibility();", "checkVisibility"),
    ("js", "document.body.togglePopover(true);", "togglePopover"),
    ("js", "Promise.withResolvers();", "withResolvers"),
    ("js", "[].toSorted();", "toSorted"),
    ("js", "new CloseWatcher();", "CloseWatcher"),
    ("js", 'document.querySelector("form:has(input)");', "has"),
    ("js", 'addEventListener("scrollend", () => {});', "scrollend"),
    ("html", '<div {% if a > b %}id="c"{% endif %} popover></div>', "popover"),
    ("html", "<search></search>", "search"),
]
GUARDED = {
    "css": '@supports selector(:has(*)) { a:has(b) { top: 0; } } a { content: "x"; content: "x" / ""; }',
    "js": "document.body.togglePopover?.(true);",
}


@pytest.fixture(scope="module")
def check():
    has_tools = shutil.which("node") and (HERE / "node_modules").is_dir()
    require(has_tools, "This needs Node.js, and `npm ci` in tests/compatibility.")
    return lambda *files: subprocess.run(["node", HERE / "check.js", *files], capture_output=True, text=True)


def test_the_styles_scripts_and_templates_suit_the_oldest_browsers(check):
    patterns = ("static/css/**/*.css", "static/js/**/*.js", "templates/**/*.html")
    done = check(*(file for pattern in patterns for file in CHECKOUT.glob(pattern)))
    assert (done.stdout + done.stderr, done.returncode) == ("", 0)


def test_the_check_names_each_newer_feature_unless_it_is_guarded(check, tmp_path):
    expected = set()
    for number, (kind, text, name) in enumerate(TOO_NEW):
        (tmp_path / f"{number}.{kind}").write_text(text)
        expected.add(f"{tmp_path / f'{number}.{kind}'}:1: {name}")
    for kind, text in GUARDED.items():
        (tmp_path / f"guarded.{kind}").write_text(text)
    done = check(*tmp_path.iterdir())
    assert {line.split(" is not in ")[0] for line in done.stdout.splitlines()} == expected
    assert done.returncode == 1


def test_the_notice_for_old_browsers_must_be_in_the_oldest_syntax(check, tmp_path):
    (tmp_path / "support.js").write_text("const tell = () => 1;")
    assert "SyntaxError" in check(tmp_path / "support.js").stderr
