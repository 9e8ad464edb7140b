/** A style sheet as the imports that it makes, so that unused sheets and fonts are found too. */
const importsOf = (css) =>
  [...css.matchAll(/(?:@import |url\()"([^"]+)"/g)].map(([, path]) => `import "${path}";`).join("\n");

export default {
  // Knip finds the tests and the Worker by itself. These are the package's exports, and what a script or the runtime starts.
  entry: [
    "bin/{cli.ts,entry.js}",
    "shared/{rules,odds,fair}/index.ts",
    "shared/protocol-types.ts",
    "web/app/{served.tsx,service-worker/index.ts}",
    "test/**/*.long.js",
    "test/bench/*.js",
    "test/bench/*/{index,*server,floor,probe,meter}.js",
    "test/browser/pictures.js",
  ],
  compilers: { css: importsOf },
  // The benchmark installs its peers in a package of their own.
  ignore: ["test/bench/peers/**"],
  // The server hands the built Worker to a script under these names.
  ignoreUnresolved: ["./built.js", "./game.js"],
};
