// Posting to the server's account routes. The token is in a cookie that no script can read.

const PATIENCE_MS = 60000;

/** Tells this tab from any other, for as long as it stays open. */
export const pageId = crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Gives `{ problem, about, out }`: what is wrong, with which field, and whether the token is no good. */
export async function post(action, fields = [], patience = PATIENCE_MS) {
  try {
    const response = await fetch(`/account/${action}`, {
      method: "POST",
      headers: { Accept: "application/json" },
      body: new URLSearchParams([...fields, ["page", pageId]]),
      signal: AbortSignal.timeout(patience),
    });
    if (response.ok) return await response.json();
    if (response.status < 500) return { problem: (await response.text()).trim() };
  } catch {
    // No answer, and a proxy's word that there is none, come to the same.
  }
  return { problem: "The server cannot be reached. Try again in a moment.", unreachable: true };
}
