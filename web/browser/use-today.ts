import { useEffect, useState } from "preact/hooks";
import { localDay } from "./attempts.ts";
import { useDevice } from "./device.ts";

/** A timer set for midnight would be late on a device that sleeps, and wrong on one that travels. */
const CHECK_EVERY = 20_000;

/** The device's day. The component is drawn again when it turns. */
export function useToday(): string {
  const { schedule } = useDevice();
  const [today, setToday] = useState(localDay);
  useEffect(() => {
    const check = () => setToday(localDay());
    let cancel = schedule(CHECK_EVERY, function tick() {
      check();
      cancel = schedule(CHECK_EVERY, tick);
    });
    document.addEventListener("visibilitychange", check);
    return () => {
      cancel();
      document.removeEventListener("visibilitychange", check);
    };
  }, []);
  return today;
}
