/** One summary in the making: its documents, the reader's choices and the server's latest reply. */

import { askBackground, problemOf } from "./messages.js";
import { available, best } from "./picks.js";
import { saveSettings, watchSettings } from "./settings.js";

/** @import {Command, Method, Preset, Problem, Reply, Source, View} from "./types.js" */
/** @import {Settings} from "./settings.js" */

/** Sentences fetched at once, so that the slider needs no round trip. */
const SLIDER_REACH = 60;

/** Hits shown at first: a question has one answer and a runner-up or two, a topic has more. */
const FIRST_HITS = { question: 3, topic: 7 };

/** @param {Settings} settings */
function requestFields({ method, unit, shorten, headline, comments, interests }) {
  return { method, unit, shorten, headline, comments, interests };
}

export class Session {
  /** @type {Source[]} */ #sources = [];
  /** @type {(string | null)[]} The server's names for the analyses that it keeps. */ #ids = [];
  /** @type {Reply | null} */ #reply = null;
  /** @type {Problem | null} */ #problem = null;
  /** @type {Method[]} */ #methods = [];
  /** @type {Preset | number} */ #length;
  /** @type {number | null} */ #hits = null;
  #query = "";
  #answered = "";
  /** Counts requests, so that a late reply never replaces a newer one. */
  #turn = 0;
  #settings;
  #changed;

  /**
   * @param {Settings} settings
   * @param {(view: View) => void} changed
   * @param {AbortSignal} [signal] Ends the session.
   */
  constructor(settings, changed, signal) {
    this.#settings = settings;
    this.#length = settings.length;
    this.#changed = () => signal?.aborted || changed(this.view);
    watchSettings((next) => this.#adopt(next), signal);
  }

  /** @returns {View} */
  get view() {
    const reply = this.#reply;
    return {
      settings: this.#settings,
      reply: reply && /** @type {Reply} */ ({ ...reply, sentences: [] }),
      picks: reply ? best(reply, this.#count(reply)) : [],
      most: reply ? available(reply) : 0,
      length: this.#length,
      query: this.#answered,
      selection: this.#sources.some((source) => source.whole),
      problem: this.#problem,
      methods: this.#methods,
    };
  }

  get query() {
    return this.#query;
  }

  /**
   * Forgets the documents, to wait for new ones or to say why there are none.
   * @param {Problem | null} [problem]
   */
  clear(problem = null) {
    this.#turn++;
    this.#sources = [];
    this.#ids = [];
    this.#reply = null;
    this.#problem = problem;
    this.#changed();
  }

  /** @param {Source[]} sources */
  summarize(sources) {
    this.#sources = sources;
    this.#ids = [];
    return this.#refresh();
  }

  /**
   * Carries out the sidebar's commands that mean the same wherever it is shown.
   * @param {Command} command
   */
  async obey(command) {
    switch (command.type) {
      case "query":
        // A closing space stays: it tells the server that the last word is complete.
        this.#query = command.query.trimStart();
        this.#hits = null;
        return this.#refresh();
      case "length":
        return this.#resize(command.length);
      case "keep":
        this.#sources[command.document].keep = true;
        return this.#refresh();
      case "settings":
        return saveSettings(command.changes);
      case "open":
        return askBackground("open", command.page);
      case "methods":
        // Without a server the picker keeps its one entry; the summary's place says why.
        this.#methods = await askBackground("methods").catch(() => this.#methods);
        return this.#changed();
    }
  }

  /** @param {Reply} reply */
  #count(reply) {
    if (reply.query) return this.#hits ?? FIRST_HITS[reply.query.kind];
    return typeof this.#length === "number" ? this.#length : reply.lengths[this.#length];
  }

  /** @param {Preset | number} length */
  async #resize(length) {
    const reply = this.#reply;
    if (reply?.query && typeof length === "number") this.#hits = length;
    else this.#length = length;
    if (reply && this.#count(reply) > reply.sentences.length) await this.#refresh();
    else this.#changed();
  }

  /** @param {Settings} settings */
  #adopt(settings) {
    const [before, after] = [this.#settings, settings].map((each) =>
      JSON.stringify([each.port, requestFields(each)]),
    );
    this.#settings = settings;
    this.#changed();
    if (before !== after) this.#refresh();
  }

  async #refresh() {
    if (!this.#sources.length) return;
    const turn = ++this.#turn;
    const query = this.#query;
    try {
      let reply = await this.#request(query, SLIDER_REACH);
      if (this.#count(reply) > SLIDER_REACH) reply = await this.#request(query, this.#count(reply));
      if (turn !== this.#turn) return;
      [this.#reply, this.#problem, this.#answered] = [reply, null, query];
    } catch (error) {
      if (turn !== this.#turn) return;
      [this.#reply, this.#problem] = [null, problemOf(error)];
    }
    this.#changed();
  }

  /**
   * @param {string} query
   * @param {number} length
   * @returns {Promise<Reply>}
   */
  async #request(query, length) {
    const sources = this.#sources;
    const fields = { ...requestFields(this.#settings), length: String(length) };
    /** @type {(documents: Source[]) => Promise<Reply>} */
    const send = (documents) =>
      askBackground("summarize", { ...fields, documents, ...(query && { query }) });
    const known = sources.map((source, index) => {
      const id = this.#ids[index];
      return id ? { id, title: source.title, url: source.url, keep: source.keep } : source;
    });
    const reply = await send(known).catch((error) => {
      if (error.code !== "expired") throw error;
      return send(sources);
    });
    if (sources === this.#sources) this.#ids = reply.documents.map(({ id }) => id);
    return reply;
  }
}
