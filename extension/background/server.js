/** The only code that talks to the server. It starts the server when nothing answers. */

import { Failure, t } from "../common/messages.js";
import { loadSettings } from "../common/settings.js";

const LAUNCHER = "org.skimlight.launcher";

/** A program that holds the port this long without a word is not a working Skimlight. */
const HEALTH_TIMEOUT_MS = 10_000;

/**
 * @param {number} port
 * @param {string} path
 * @param {RequestInit} [options]
 */
function call(port, path, options) {
  return fetch(`http://127.0.0.1:${port}/v1/${path}`, {
    ...options,
    cache: "no-store",
    credentials: "omit",
    redirect: "manual",
  });
}

/**
 * The version of the server on `port`, or null when nothing listens there.
 * @param {number} port
 * @returns {Promise<string | null>}
 */
export async function serverVersion(port) {
  const signal = AbortSignal.timeout(HEALTH_TIMEOUT_MS);
  const response = await call(port, "health", { signal }).catch(() => null);
  if (!response && !signal.aborted) return null;
  const health = await response?.json().catch(() => null);
  if (health?.name !== "skimlight") throw new Failure("portTaken", t("portTaken", port));
  return health.version;
}

/**
 * Has the launcher start the server, unless it runs already.
 * @param {number} port
 */
export async function launch(port) {
  const reply = await chrome.runtime
    .sendNativeMessage(LAUNCHER, { command: "start", port })
    .catch(() => null);
  if (!reply) throw new Failure("serverDown", t("serverDown", port));
  if (reply.code === "port_taken") throw new Failure("portTaken", t("portTaken", port));
  if (!reply.ok) throw new Failure("launchFailed", reply.message);
}

async function findOrStart() {
  const { port } = await loadSettings();
  if (await serverVersion(port)) return port;
  await launch(port);
  if (await serverVersion(port)) return port;
  throw new Failure("unreachable", t("unreachable", port));
}

/** @type {Promise<number> | null} */
let finding = null;

/** The port on which Skimlight has just answered. Callers at the same moment share one check. */
export function checkedPort() {
  finding ??= findOrStart().finally(() => (finding = null));
  return finding;
}

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
async function request(path, options) {
  const port = await checkedPort();
  const response = await call(port, path, options).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (!reply) throw new Failure("unreachable", t("unreachable", port));
  if (response?.status === 422) throw new Failure("noProse", reply.error.message);
  if (reply.error) throw new Failure(reply.error.code, reply.error.message);
  return reply;
}

/** @param {object} body */
export function summarize(body) {
  const headers = { "Content-Type": "application/json" };
  return request("summarize", { method: "POST", headers, body: JSON.stringify(body) });
}

export async function methods() {
  return (await request("methods")).methods;
}
