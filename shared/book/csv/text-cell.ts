// Keeps a name from being run as a formula, or read as a number, a date or a truth value, by a spreadsheet.
// An apostrophe goes in front of it, and an import takes exactly that apostrophe off again.

/** Also after a separator inside a name: Excel splits there when it expects the other language's separator. */
const FORMULA = String.raw`['"\s]*[=+\-@＝＋－＠]`;
const MONTHS = [
  "jan(uary?)?|feb(ruary?)?|m[aä]r(ch|z)?|mrz|apr(il)?|ma[iy]|jun[ei]?|jul[iy]?|aug(ust)?",
  "sep(t|tember)?|o[ck]t(ober)?|nov(ember)?|de[cz](ember)?",
].join("|");
/** Digits with no letters but those of an exponent, a time or a month: 007, 1e5, 3 pm, Jan 2. */
const NUMBER = String.raw`(?=.*\d)(\P{L}|(e|[ap]m|${MONTHS})(?!\p{L}))+`;
const VALUE = `'*(${NUMBER}|true|false|wahr|falsch|#.*[!?]|#n/?[av])$`;

// Safari before 16.4 cannot parse a lookbehind, so a separator is matched and put back.
const NEEDS_GUARD = {
  atStart: new RegExp(`^(?=${VALUE}|${FORMULA})`, "iu"),
  inside: new RegExp(`[,;](?=${FORMULA})`, "gu"),
};
const GUARD = {
  atStart: new RegExp(`^'(?=${VALUE}|${FORMULA})`, "iu"),
  inside: new RegExp(`([,;])'(?=${FORMULA})`, "gu"),
};

export const guarded = (name: string): string =>
  name.replace(NEEDS_GUARD.atStart, "'").replace(NEEDS_GUARD.inside, "$&'");
export const unguarded = (cell: string): string => cell.replace(GUARD.atStart, "").replace(GUARD.inside, "$1");
