import { useEffect, useState } from "preact/hooks";
import { localDay } from "./attempts.ts";

/** A timer set for midnight would be late on a device that sleeps, and wrong on one that travels. */
const CHECK_EVERY = 20_000;

/** The device's day. The component is drawn again when it turns. */
export function useToday(): string {
  const [today, setToday] = useState(localDay);
  useEffect(() => {
    const check = () => setToday(localDay());
    const timer = setInterval(check, CHECK_EVERY);
    document.addEventListener("visibilitychange", check);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, []);
  return today;
}
