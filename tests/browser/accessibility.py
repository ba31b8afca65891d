"""axe's audit, once for each distinct page, theme and width. A long page takes seconds, so like rows are spared.

Contrast is half of the work, so text is spared it if the same part has passed in the same colours on any page.
"""

import hashlib
import os

from axe_playwright_python.base import AXE_SCRIPT, AxeResults

RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# An element's shape is all that it is made of, apart from its words, addresses and ids.
SURVEY = """() => {
  const telling = /^(class|role|type|tabindex|aria-(pressed|expanded|current|invalid|hidden|disabled))$/;
  const rows = new Map();
  window.likeRows = [];
  const shape = element => {
    const traits = [...element.attributes].map(({name, value}) => `${name}=${telling.test(name) ? value : !!value}`);
    const worded = [...element.childNodes].some(node => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const inside = [...element.children].map(shape).filter((each, at, all) => each !== all[at - 1]);
    const whole = `<${element.tagName} ${traits} ${element.checkVisibility()} ${worded}>${inside.join("")}</>`;
    if (element.matches("li, tr")) {
      const key = element.parentElement.className + whole;
      rows.set(key, (rows.get(key) ?? 0) + 1);
      if (rows.get(key) > 2) likeRows.push(element);
    }
    return whole;
  };
  return [matchMedia("(prefers-color-scheme: dark)").matches, innerWidth, shape(document.documentElement)].join();
}"""
# A look is an element's and its parent's tag and class, its lettering, and every background and effect behind it.
AUDIT = """async ([options, legible]) => {
  const known = new Set(legible.split("\\n")), judged = new Set(), spared = [];
  const backdrops = new Map(), looks = new Map();
  for (const element of document.querySelectorAll("html, body, body *")) {
    const style = getComputedStyle(element), parent = element.parentElement;
    const layer = `${[style.backgroundColor, style.backgroundImage, style.opacity, style.filter, style.mixBlendMode]}`;
    const clear = layer === "rgba(0, 0, 0, 0),none,1,none,normal";
    backdrops.set(element, (backdrops.get(parent) ?? "") + (clear ? "" : layer));
    const parts = [parent, element].map(each => `${each?.tagName}.${each?.getAttribute("class")}`);
    const lettering = [style.color, style.webkitTextFillColor, style.fontSize, style.fontWeight, style.textShadow];
    looks.set(element, [parts, lettering, backdrops.get(element)].join());
    if (known.has(looks.get(element))) spared.push(element);
  }
  axe.configure({
    checks: [{id: "noted", evaluate: element => Boolean(judged.add(element))}],
    rules: [{id: "color-contrast", selector: ":not([data-legible])", all: ["noted"]}],
  });
  for (const element of spared) element.toggleAttribute("data-legible", true);
  const {violations, incomplete} = await axe.run({exclude: likeRows}, options);
  for (const element of spared) element.toggleAttribute("data-legible", false);
  // Text that axe could not judge, as when a bar covers it, vouches for no other.
  for (const {element} of incomplete.find(({id}) => id === "color-contrast")?.nodes ?? []) judged.delete(element);
  return [violations, [...new Set([...judged].map(element => looks.get(element)))].filter(Boolean).join("\\n")];
}"""
# Without preload=False axe fetches the style sheets again, which the content security policy may refuse.
OPTIONS = {"runOnly": RULES, "resultTypes": ["violations", "incomplete"], "elementRef": True, "preload": False}


class Auditor:
    def __init__(self, folder):
        """Auditors that share a folder spare each other work. Each shape that passes leaves its looks there."""
        self.folder, self.passed, self.legible = folder, set(), ""

    def check(self, page):
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), f"{page.url} scrolls sideways"
        self._catch_up()
        if (shape := hashlib.sha256(page.evaluate(SURVEY).encode()).hexdigest()) in self.passed:
            return
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE_SCRIPT)
        violations, legible = page.evaluate(AUDIT, [OPTIONS, self.legible])
        assert not violations, f"{page.url}\n{AxeResults({'violations': violations}).generate_report()}"
        draft = self.folder / f"{os.getpid()}.draft"
        draft.write_text(legible, "utf-8")
        draft.replace(self.folder / f"{shape}.passed")
        self._catch_up()

    def _catch_up(self):
        for file in self.folder.glob("*.passed"):
            if file.stem not in self.passed:
                self.passed.add(file.stem)
                self.legible += f"{file.read_text('utf-8')}\n"
