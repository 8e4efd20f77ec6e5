/**
 * Writes the simplified HTML that the server reads. Anchors count characters in it as a parser
 * rebuilds it, so it must hold nothing that a parser would move, drop or change.
 */

/** @param {string} names */
const setOf = (names) => new Set(names.split(/\s+/));

const BLOCKS = setOf(
  `address article aside blockquote dd details dialog dl dt fieldset figcaption figure footer form
   h1 h2 h3 h4 h5 h6 header hgroup legend li main menu nav ol p pre section summary table ul`,
);
const INLINES = setOf(
  `a abbr b button cite code del dfn em i ins kbd label mark math q rp rt ruby s samp small span
   strike strong sub sup time u var`,
);
const ATTRIBUTES = setOf("class id role itemprop rel href datetime lang");

/** What may stand directly in each part of a table; a parser moves anything else out of it. */
const TABLE_CONTENT = new Map([
  ["table", setOf("caption thead tbody tfoot tr")],
  ["thead", setOf("tr")],
  ["tbody", setOf("tr")],
  ["tfoot", setOf("tr")],
  ["tr", setOf("td th")],
]);

/** Enough of an attribute to judge it by; a data: address can run to megabytes. */
const ATTRIBUTE_LENGTH = 300;

/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", "<": "&lt;", '"': "&quot;" };

/**
 * Replaces the characters that would not survive the journey, each by one that does.
 * @param {string} text
 */
export function portable(text) {
  return text.replace(/[\0\r]/g, " ").toWellFormed();
}

/** @param {string} text */
export function escape(text) {
  return text.replace(/[&<"]/g, (character) => ENTITIES[character]);
}

/** @param {Element} element */
export function attributesOf(element) {
  let written = "";
  for (const name of element.getAttributeNames()) {
    if (!ATTRIBUTES.has(name)) continue;
    const value = (element.getAttribute(name) ?? "").slice(0, ATTRIBUTE_LENGTH);
    written += ` ${name}="${escape(portable(value))}"`;
  }
  return written;
}

/**
 * The tags to write, outermost first, for an element as it is drawn.
 * @param {string} name
 * @param {CSSStyleDeclaration} style
 * @param {string} display
 * @param {string} parent The tag last written around it.
 */
export function tagsFor(name, style, display, parent) {
  if (TABLE_CONTENT.get(parent)?.has(name)) return [name];
  const tags = needsCell(parent) ? ["td"] : [];
  if (BLOCKS.has(name)) return [...tags, name];
  const inline = /^(inline|contents|ruby|math)/.test(display) || parent === "math";
  if (!INLINES.has(name)) return [...tags, inline ? "span" : "div"];
  // A floated span, such as a drop cap, is drawn as a block but belongs to its line.
  if (inline || style.cssFloat !== "none") return [...tags, name];
  return [...tags, "div", name];
}

/** @param {string} parent */
export function needsCell(parent) {
  return TABLE_CONTENT.has(parent);
}

/** The start of the document, up to its body: language, title, description and dates. */
export function prologue() {
  let head = `<title>${escape(portable(document.title))}</title>`;
  for (const meta of document.querySelectorAll("meta[content]")) {
    const key = ["name", "property", "itemprop"].find((each) => meta.hasAttribute(each));
    const name = (key && meta.getAttribute(key)) ?? "";
    if (!/(^|[:.])(title|description|site_name|author)$|date|published/i.test(name)) continue;
    const content = escape(portable(meta.getAttribute("content") ?? ""));
    head += `<meta ${key}="${escape(portable(name))}" content="${content}">`;
  }
  return `<!doctype html><html${attributesOf(document.documentElement)}><head>${head}</head>`;
}
