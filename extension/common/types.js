/**
 * The shapes that pass between the extension's contexts. docs/api.md defines the server's.
 *
 * @typedef {object} Source A document as the server takes it.
 * @property {string} [html]
 * @property {string} [text]
 * @property {string} [pdf]
 * @property {string} [id]
 * @property {string} [title]
 * @property {string} [url]
 * @property {boolean} [whole]
 * @property {boolean} [keep]
 *
 * @typedef {{start: number, end: number, quote: string, page?: number}} Anchor
 *
 * @typedef {object} Sentence
 * @property {string} text
 * @property {number} rank
 * @property {number} document
 * @property {Anchor} anchor
 * @property {number} words
 * @property {string} section
 * @property {string[]} why
 * @property {string} [display]
 * @property {string} [short]
 * @property {boolean} [relevant]
 * @property {[number, number][]} [matches]
 * @property {number[]} [also]
 * @property {number} [topic]
 *
 * @typedef {Sentence & {strength: number}} Pick A shown sentence; strength 3 is the best third.
 *
 * @typedef {object} DocumentInfo
 * @property {string | null} id
 * @property {string} title
 * @property {string} url
 * @property {string} language
 * @property {"ltr" | "rtl"} direction
 * @property {number} words
 * @property {"used" | "off_topic" | "unreadable"} status
 * @property {string} [message]
 *
 * @typedef {"default" | "indicative" | "informative"} Preset
 *
 * @typedef {object} Reply
 * @property {Sentence[]} sentences
 * @property {DocumentInfo[]} documents
 * @property {string[]} keyphrases
 * @property {Record<Preset, number>} lengths
 * @property {string[]} [topics]
 * @property {string} [headline]
 * @property {{kind: "question" | "topic", found: boolean}} [query]
 *
 * @typedef {{code: string, message: string}} Problem
 * @typedef {{name: string, description: string}} Method
 *
 * @typedef {object} View All that the sidebar draws.
 * @property {import("./settings.js").Settings} settings
 * @property {Omit<Reply, "sentences"> | null} reply
 * @property {Pick[]} picks
 * @property {number} most How far the slider goes.
 * @property {Preset | number} length
 * @property {string} query The query that the picks answer.
 * @property {boolean} selection Only selected text was read.
 * @property {Problem | null} problem
 * @property {Method[]} methods
 *
 * @typedef {{type: "view", view: View}
 *   | {type: "enter", query: string, focus: boolean, inPage: boolean}
 *   | {type: "hovered", rank: number | null}
 *   | {type: "onScreen", ranks: number[]}} Notice What the sidebar is told.
 *
 * @typedef {{type: "query", query: string}
 *   | {type: "length", length: Preset | number}
 *   | {type: "settings", changes: Partial<import("./settings.js").Settings>}
 *   | {type: "keep", document: number}
 *   | {type: "open", page: "options" | "welcome" | "tabs"}
 *   | {type: "reveal", rank: number}
 *   | {type: "hover", rank: number | null}
 *   | {type: "scroll", pages: number}
 *   | {type: "ready" | "methods" | "restart" | "close"}} Command What the sidebar asks for.
 */

export {};
