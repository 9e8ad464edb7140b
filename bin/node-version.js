/** Ends the process with advice unless this Node is in the range that "engines" in package.json names. */
export function requireSupportedNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  console.error(
    `schocken: this is Node ${process.versions.node}, but the game needs Node 20.19 or a later 20, or 22.12 or later. ` +
      "Install one from https://nodejs.org.",
  );
  process.exit(1);
}
