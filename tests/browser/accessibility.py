"""axe's audit, once for each distinct page, theme and width. A long page takes seconds, so like rows are spared."""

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
AUDIT = "async options => ({violations: (await axe.run({exclude: likeRows}, options)).violations})"


class Auditor:
    def __init__(self):
        self.passed = set()

    def check(self, page):
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), f"{page.url} scrolls sideways"
        if (shape := page.evaluate(SURVEY)) in self.passed:
            return
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE_SCRIPT)
        # Without preload=False axe fetches the style sheets again, which the content security policy may refuse.
        results = AxeResults(page.evaluate(AUDIT, {"runOnly": RULES, "resultTypes": ["violations"], "preload": False}))
        assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
        self.passed.add(shape)
