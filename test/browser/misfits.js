// Finds what does not fit on a page. It runs in the browser, so it uses nothing from outside itself.

/** Lists what is covered, outside the screen or too small, the words that are broken or clipped, and cut names. */
export function findMisfits() {
  const PARTS = `.seat > .face, .seat > .name > span, .hand-name > span, :is(.held, .pile) :is(b, g), .cup.covering,
    .person, .shout, .vacancy, .slot, .caption:not(:empty), #status, .timer,
    .coach, .hint, .notice, .bubble, .slate, .qr, .verdict, .loser, .deciding, h1, button, a, input, summary`;
  /** The parts of one of these may touch each other, such as a die and its larger tap target. */
  const PIECES = ".own-roll, .dice-row, .hand, .held, .pile, .name";
  const SLACK = 1.5;
  const SMALLEST_TEXT = 12;
  /** No place at a table of eight has room for a word of more letters. */
  const LONGEST_WORD = 13;
  const scope = document.querySelector("dialog[open]") ?? document.body;
  // A sheet, a page before the table and the cramped layout may scroll down.
  const mayScroll = scope !== document.body || !document.querySelector(".room:not(.cramped)");
  const screen = new DOMRect(0, mayScroll ? -1e6 : 0, innerWidth, mayScroll ? 2e6 : innerHeight);

  // A big moment hides the table on purpose.
  const hidden =
    ".unseen, .status:has(.coach, .hint) #status, .playing:has(.moment) .board, .game:is([data-moment=shockOut], .cramped :has(.moment)) > :not(.playing)";
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !element.closest(hidden);
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(isShown);
  const boxOf = (element) => element.getBoundingClientRect();
  const isAcross = (inner, outer) => inner.left > outer.left - SLACK && inner.right < outer.right + SLACK;
  const isWithin = (inner, outer, slack = SLACK) =>
    isAcross(inner, outer) && inner.top > outer.top - slack && inner.bottom < outer.bottom + slack;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 * SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2 * SLACK;
  const nameOf = (element) =>
    `${element.getAttribute("class") || element.localName} "${element.textContent.slice(0, 30)}"`;

  /** The boxes that cut off whatever reaches beyond them. */
  function framesOf(element) {
    if (!element || element === document.body) return [];
    const { overflowX, display } = getComputedStyle(element);
    const cuts = overflowX !== "visible" && display !== "contents";
    return [...(cuts ? [boxOf(element)] : []), ...framesOf(element.parentElement)];
  }
  const fits = (box, frame, slack) => (mayScroll ? isAcross(box, frame) : isWithin(box, frame, slack));

  const misfits = [];
  const parts = all(PARTS).map((element) => ({ element, box: boxOf(element) }));
  for (const [at, { element, box }] of parts.entries()) {
    const frames = [screen, ...framesOf(element.parentElement)];
    if (!frames.every((frame) => fits(box, frame))) misfits.push(`outside: ${nameOf(element)}`);
    for (const other of parts.slice(at + 1)) {
      if (element.contains(other.element) || !overlap(box, other.box)) continue;
      const pair = [element, other.element];
      const isOnePiece = [...scope.querySelectorAll(PIECES)].some((piece) =>
        pair.every((each) => piece.contains(each)),
      );
      // A face's tap target is invisible, and may reach over whatever is no control.
      const isUnderAim = pair.some((each) => each.matches(".aim")) && !pair.every((each) => each.matches("button"));
      // The page scrolls under these.
      const isSticky = pair.filter((each) => each.closest(".cramped .actions")).length === 1;
      if (isOnePiece || isUnderAim || isSticky) continue;
      misfits.push(`covered: ${nameOf(element)} and ${nameOf(other.element)}`);
    }
  }
  for (const button of all("button")) {
    if (Math.min(button.offsetWidth, button.offsetHeight) < 44) misfits.push(`small: ${nameOf(button)}`);
  }
  for (const control of all(".actions .button, .slot button")) {
    const isInView = isWithin(boxOf(control), new DOMRect(0, 0, innerWidth, innerHeight));
    if (!isInView) misfits.push(`out of view: ${nameOf(control)}`);
  }

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const holder = text.parentElement;
    if (!isShown(holder) || !text.data.trim()) continue;
    const size = Number.parseFloat(getComputedStyle(holder).fontSize);
    if (size < SMALLEST_TEXT - 0.05) misfits.push(`text of ${size.toFixed(1)} px: ${nameOf(holder)}`);
    if (holder.matches(".whole-name > span")) {
      range.selectNode(text);
      const isCut = range.getBoundingClientRect().width > boxOf(holder).width + 0.5;
      if (isCut && text.data.length <= LONGEST_WORD) misfits.push(`cut name: ${text.data}`);
      if (isCut) continue;
    }
    // Older talk is scrolled out of view, and the end of a long line is read there.
    if (holder.closest(".talk-log, .upright .game .bubble:not(.short) > span > bdi:last-child")) continue;
    const part = holder.closest(PARTS);
    const frames = [screen, ...framesOf(holder), ...(part ? [boxOf(part)] : [])];
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const pieces = [...range.getClientRects()].filter(({ width }) => width > 0);
      const box = pieces.at(-1);
      if (!box) continue;
      const isAfterSoftHyphen = text.data[index - 1] === "\u00ad";
      const mayBreak = isAfterSoftHyphen || (word.length > LONGEST_WORD && mayScroll);
      if (box.top - pieces[0].top > box.height / 2 && !mayBreak) misfits.push(`broken: ${word}`);
      // A word's box is higher than its letters.
      else if (!frames.every((frame) => fits(box, frame, box.height / 4))) misfits.push(`clipped: ${word}`);
    }
  }

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth) misfits.push("the page scrolls sideways");
  if (scrollHeight > innerHeight && !mayScroll) misfits.push("the page scrolls down");
  return [...new Set(misfits)];
}
