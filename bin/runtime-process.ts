// Miniflare starts workerd, the runtime, as a child process, but neither notices its death nor ends it after its own.
import { type ChildProcess, spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { basename } from "node:path";

/**
 * A runtime that outlived a killed server would go on writing to a folder that is no longer locked. So a shell waits
 * for its input from this process to close, and then kills the runtime. Windows ends child processes by itself.
 */
function endWithThisProcess(runtime: ChildProcess): void {
  if (process.platform === "win32") return;
  const guard = spawn("/bin/sh", ["-c", `read _; kill -9 ${runtime.pid}`], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  // The server also works on a system without a shell.
  guard.on("error", () => {});
  runtime.once("exit", () => guard.kill("SIGKILL"));
}

/**
 * Call this before the runtime is started. `onExit` is given its signal or exit status. The function that it gives
 * stops the runtime or lets it go on. That is false until the runtime is there, and on Windows, which has no such signals.
 */
export function watchRuntime(onExit: (reason: string) => void): (signal: "SIGSTOP" | "SIGCONT") => boolean {
  let runtime: ChildProcess | undefined;
  // Node announces every child process here, which is the only way to get hold of the one that miniflare starts.
  subscribe("child_process", (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => {
      if (!basename(child.spawnfile).includes("workerd")) return;
      runtime = child;
      endWithThisProcess(child);
      child.once("exit", (status, signal) => onExit(signal ?? `status ${status}`));
    });
  });
  return (signal) => process.platform !== "win32" && (runtime?.kill(signal) ?? false);
}
