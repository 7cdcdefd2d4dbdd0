"""What is wrong with a page as it is drawn."""

import re
from functools import cache

import sobremesa
from sobremesa.games import GAMES
from tests.support.catalogues import ROOT, catalogue

EACH_TEXT = """
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) {
        const [text, element] = [walker.currentNode.data.trim(), walker.currentNode.parentElement];
        if (text && element.checkVisibility()) texts.push([text, element]);
    }
"""
SMALL_TEXTS = f"""() => {{ {EACH_TEXT}
    const scale = (it) => ((m) => m ? Math.hypot(m.a, m.b) : 1)(it.getScreenCTM?.());
    return texts.filter(([, it]) => !it.closest(".unseen"))
        .map(([text, it]) => [text, parseFloat(getComputedStyle(it).fontSize) * scale(it), it])
        .filter(([, size]) => size < 11.95)
        .map(([text, size, it]) => `${{text}} (${{it.getAttribute("class")}}): ${{size}} px`);
}}"""
# A text may leave its box only where that scrolls, or ends it with an ellipsis.
SPILLING_TEXTS = f"""() => {{ {EACH_TEXT}
    function spills(element) {{
        const range = document.createRange();
        range.selectNodeContents([...element.childNodes].find((it) => it.data?.trim()));
        const text = range.getBoundingClientRect();
        // A line is taller than its letters.
        const slack = 0.3 * parseFloat(getComputedStyle(element).fontSize);
        for (let it = element; it !== document.body; it = it.parentElement) {{
            const [style, box] = [getComputedStyle(it), it.getBoundingClientRect()];
            const isCut = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
            if (isCut || style.overflow.includes("auto") || style.clipPath !== "none") return false;
            if (["inline", "contents"].includes(style.display)) continue;
            if (Math.max(box.left - text.left, text.right - box.right) > 1) return true;
            if (Math.max(box.top - text.top, text.bottom - box.bottom) > slack) return true;
            if (["absolute", "fixed"].includes(style.position)) return false;
        }}
    }}
    return texts.filter(([, it]) => !it.closest("svg, select, .unseen") && spills(it))
        .map(([text]) => text);
}}"""
ALL_WORDS = f"""() => {{ {EACH_TEXT}
    const labels = ["aria-label", "title", "placeholder", "alt"].flatMap((name) =>
        [...document.querySelectorAll(`[${{name}}]`)].map((it) => it.getAttribute(name)));
    const shown = texts.filter(([, it]) => !it.closest("bdi, .avatar")).map(([text]) => text);
    return [...shown, ...labels].join(" ");
}}"""
SERIOUS_FAULTS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) =>
            nodes.map((it) => [id, it.html.slice(0, 150), it.failureSummary]));
}"""
OUT_OF_SIGHT = """(parts, least) => new Promise((done) => {
    const observer = new IntersectionObserver((entries) => {
        observer.disconnect();
        const cut = entries.filter((it) => it.intersectionRatio < least - 1e-9);
        done(cut.map((it) => it.target.outerHTML.slice(0, 150)));
    });
    for (const part of parts) observer.observe(part);
})"""
# Selectors and the names of values, which are English in every language
MESSAGE_SYNTAX = re.compile(r"(?<=[,}] )[\w=-]+ \{(?!\{)|\{\w+(\}|, \w+,?)")
NAMES = {"guest", "olive"}


def words_in(text):
    """Returns the words, but for links, codes, and the names that a message isolates."""
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"\u2068.*?\u2069|\S+[:.]\w\S*", " ", text)))


@cache
def vocabulary(language):
    messages = (it for name in ("app", *GAMES) for it in catalogue(name, language).values())
    return words_in(MESSAGE_SYNTAX.sub(" ", " ".join(messages)).lower())


def english_words(person, language):
    """Finds drawn words that only the English catalogue or the server's options have."""
    english = vocabulary("en") | words_in(str([*map(sobremesa.describe, GAMES)]).lower())
    drawn = words_in(person.page.evaluate(ALL_WORDS).lower())
    return sorted(drawn & english - vocabulary(language) - NAMES)


def out_of_sight(parts, least=1):
    """Returns those of a locator's matches of which less than that share is on the screen."""
    parts.first.wait_for()
    return parts.evaluate_all(OUT_OF_SIGHT, least)


def serious_faults(person):
    """Returns what axe-core finds."""
    if not person.page.evaluate("'axe' in window"):
        person.page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text("utf-8"))
    return [tuple(fault) for fault in person.page.evaluate(SERIOUS_FAULTS)]


def faults_on(person):
    language = person.page.locator("html").get_attribute("lang")
    english = english_words(person, language) if language != "en" else []
    return [
        *serious_faults(person),
        *(("small text", text) for text in person.page.evaluate(SMALL_TEXTS)),
        *(("spilling text", text) for text in person.page.evaluate(SPILLING_TEXTS)),
        *(("not translated", word) for word in english),
    ]
