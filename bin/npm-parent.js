/**
 * npm runs a command through a shell, and passes SIGTERM on only to that shell. Some shells, such as Debian's, then
 * end without passing it on. So a server that npm started watches its parent, and stops once the parent is gone.
 * @param {string} script the name under which npm runs this process
 */
export function stopWithNpm(script) {
  if (process.env.npm_lifecycle_event !== script) return;
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 200).unref();
}
