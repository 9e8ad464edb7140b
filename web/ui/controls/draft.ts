import { useDevice } from "../../browser/device.ts";

/**
 * Like `useState`, for what is being typed. The value outlasts its field, so that closing a sheet does not lose it.
 * It belongs to the present address and is never stored. Setting undefined drops it.
 */
export function useDraft<Value = string>(name: string): [Value | undefined, (value: Value | undefined) => void] {
  const { drafts } = useDevice();
  const key = `${location.pathname}${location.hash} ${name}`;
  function set(value: Value | undefined) {
    drafts.value = { ...drafts.peek(), [key]: value };
  }
  return [drafts.value[key] as Value | undefined, set];
}
