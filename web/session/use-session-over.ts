import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useDevice } from "../browser/device.ts";
import { createSession, type Session } from "./session.ts";
import type { Transport } from "./transport.ts";

/** A session over a new transport, for as long as the component is drawn. `retry` starts both afresh. */
export function useSessionOver(createTransport: () => Transport): { session: Session; retry: () => void } {
  const { preferences, waits, schedule } = useDevice();
  const [attempt, setAttempt] = useState(0);
  const session = useMemo(
    () => createSession(createTransport(), { preferences, waits, schedule, isHidden: () => document.hidden }),
    [attempt],
  );
  useLayoutEffect(() => session.close, [session]);
  return { session, retry: () => setAttempt(attempt + 1) };
}
