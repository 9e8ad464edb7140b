import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { useTimer } from "../ui/timer.ts";

/** The page came with the home screen drawn in it. The service worker's copy comes empty. */
export const WasServed = createContext(true);

/**
 * Draws its children a frame later, so that a slow phone shows the ways in first. Where the server has drawn them
 * already, they must not vanish for that frame.
 */
export function AfterFirstFrame({ children }: { children: ComponentChildren }) {
  const [isDue, setDue] = useState(useContext(WasServed));
  // An effect runs straight after the frame. The timer lets a waiting tap go first.
  useTimer(0, () => setDue(true), []);
  return isDue ? children : null;
}
