/** Names the permission for a site. Patterns carry no port, which Firefox would not match. */

/** @param {string} address */
export function sitePattern(address) {
  const { protocol, hostname } = new URL(address);
  return `${protocol}//${hostname}/*`;
}

/** @param {string} host */
export function hostPatterns(host) {
  return ["http", "https"].map((scheme) => sitePattern(`${scheme}://${host}`));
}
