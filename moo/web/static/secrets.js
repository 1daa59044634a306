// Which part of a typed line is safe to show and to remember.

const LOGIN = /^\s*(?:connect|connec|conne|conn|con|co|create|creat|crea|cre|cr)\.?\s+\S+/i;
const PASSWORD_CHANGE = /^\s*@(?:new)?password\b/i;
const HARMLESS = /^\s*(?:help\b.*|@?quit\s*)$/i;

export function withoutPassword(line, loggedIn) {
  const start = LOGIN.exec(line) ?? PASSWORD_CHANGE.exec(line);
  if (start) return start[0].trim();
  // Before login, a stray line is likely to be a password, or a mistyped command with one.
  return loggedIn || HARMLESS.test(line) ? line : "";
}

export const isLogin = (line) => LOGIN.test(line);

export const asksForPassword = (line) => LOGIN.exec(line)?.[0] === line.trimEnd();
