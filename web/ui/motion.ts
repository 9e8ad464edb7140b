/** For motion that a script drives, which the styles cannot switch off. */
export const wantsStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
