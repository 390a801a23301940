"""The rules of axe that an open page breaks."""

from axe_playwright_python.sync_playwright import Axe

# Contrast is by far the slowest rule, and it is the only one that the theme bears on.
ONLY_CONTRAST = {"runOnly": ["color-contrast", "link-in-text-block"]}
NO_CONTRAST = {"rules": {"color-contrast": {"enabled": False}}}
# Most of a page's elements are tokens of code, and in one block those of a class look alike.
# The longest stands for them all: axe passes no verdict on a single character.
MARK_REPEATS = """for (const block of document.querySelectorAll("pre > code")) {
    const seen = new Set(), length = (token) => token.textContent.trim().length;
    const tokens = [...block.querySelectorAll(":scope > span[class]")];
    for (const token of tokens.sort((a, b) => length(b) - length(a))) {
        token.toggleAttribute("data-repeat", seen.has(token.className));
        seen.add(token.className);
    }
}"""
SKIP_REPEATS = 'axe.configure({rules: [{id: "color-contrast", selector: ":not([data-repeat])"}]})'


def violations(page, options=None):
    options = {"resultTypes": ["violations"]} | (options or {})
    axe = Axe(";\n".join([Axe().axe_script, MARK_REPEATS, SKIP_REPEATS]))
    found = axe.run(page, options=options).response["violations"]
    return [(rule["id"], node["html"][:200]) for rule in found for node in rule["nodes"]]
