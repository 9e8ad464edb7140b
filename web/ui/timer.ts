import { type Inputs, useEffect } from "preact/hooks";
import { useDevice } from "../browser/device.ts";

/** Calls `action` after `delay` milliseconds, unless that is false. It starts over whenever one of `inputs` changes. */
export function useTimer(delay: number | false, action: () => void, inputs?: Inputs): void {
  const { schedule } = useDevice();
  useEffect(() => (delay === false ? undefined : schedule(delay, action)), inputs);
}
