// Tells when the phone is being shaken, and when it has come to rest.
import type { Schedule } from "./schedule.ts";

/** In m/s², without gravity. Walking or passing the phone on stays well below it. */
const JOLT = 14;

/** A shake is this many jolts, with no pause as long as `REST` milliseconds between them. */
const JOLTS = 4;
const REST = 350;

/** Motion is reported only over HTTPS, and a device without a touch screen is hardly ever picked up. */
export const canBeShaken = (): boolean => "DeviceMotionEvent" in globalThis && navigator.maxTouchPoints > 0;

/** An iPhone asks its owner, and only from a tap. It forgets the answer when the browser is closed. */
export async function askForMotion(): Promise<boolean> {
  const { requestPermission } = DeviceMotionEvent as { requestPermission?: () => Promise<string> };
  return !requestPermission || (await requestPermission.call(DeviceMotionEvent).catch(() => "")) === "granted";
}

export function watchShaking(schedule: Schedule, onShake: () => void, onRest: () => void): () => void {
  let jolts = 0;
  let cancelRest = () => {};
  function onMotion({ acceleration }: DeviceMotionEvent) {
    if (Math.hypot(acceleration?.x ?? 0, acceleration?.y ?? 0, acceleration?.z ?? 0) < JOLT) return;
    if (++jolts >= JOLTS) onShake();
    cancelRest();
    cancelRest = schedule(REST, () => {
      if (jolts >= JOLTS) onRest();
      jolts = 0;
    });
  }
  addEventListener("click", askForMotion, { once: true });
  addEventListener("devicemotion", onMotion);
  return () => {
    cancelRest();
    removeEventListener("click", askForMotion);
    removeEventListener("devicemotion", onMotion);
  };
}
