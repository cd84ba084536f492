// Keeps the opened tree and the game over a reload, for as long as the tab lives.

/**
 * FNV-1a, which is enough to tell that a page or a fetched tree has been written anew.
 * @param {string} text
 */
export function fingerprint(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; ++at) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return hash;
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The browser forbids it, or has no room: a reload then starts afresh.
  }
}

/** Whether the page was reloaded or gone back to, as opposed to visited anew. */
export function isResumed() {
  const [visit] = performance.getEntriesByType("navigation");
  return visit instanceof PerformanceNavigationTiming && /reload|back_forward/.test(visit.type);
}

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}
