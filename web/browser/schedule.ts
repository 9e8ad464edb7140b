/** Calls `action` after so many milliseconds, unless the function that it gives is called first. */
export type Schedule = (delay: number, action: () => void) => () => void;

export const realSchedule: Schedule = (delay, action) => {
  const timer = setTimeout(action, delay);
  return () => clearTimeout(timer);
};
