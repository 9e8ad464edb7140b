import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createServer, defineConfig, type Plugin, type Rollup, transformWithOxc } from "vite";
import { faceFiles } from "./scripts/faces.ts";
import { PUBLIC_PAGES, SECTIONS } from "./shared/routes.ts";
import { SECURITY_HEADERS } from "./worker/routes/headers.ts";

const inWeb = (path: string): string => fileURLToPath(new URL(`web/${path}`, import.meta.url));

const rule = (path: string, headers: Record<string, string>): string =>
  `${path}\n${Object.entries(headers)
    .map(([name, value]) => `  ${name}: ${value}\n`)
    .join("")}`;

const staticHeaders: Plugin = {
  name: "static-headers",
  generateBundle() {
    const forGood = { "Cache-Control": "public, max-age=31536000, immutable" };
    const forADay = { "Cache-Control": "public, max-age=86400" };
    const source = rule("/*", SECURITY_HEADERS) + rule("/assets/*", forGood) + rule("/faces/*", forADay);
    this.emitFile({ type: "asset", fileName: "_headers", source });
  },
};

/** The faces' names hold no hash, so that the page needs no list of them. */
const faces: Plugin = {
  name: "faces",
  configureServer({ middlewares }) {
    for (const [path, source] of faceFiles())
      middlewares.use(path, (_, response) => response.setHeader("Content-Type", "image/svg+xml").end(source));
  },
  generateBundle() {
    for (const [path, source] of faceFiles()) this.emitFile({ type: "asset", fileName: path.slice(1), source });
  },
};

/** For each language, the path of its built catalogue. */
const cataloguesIn = (bundle: Rollup.OutputBundle): Record<string, string> =>
  Object.fromEntries(
    Object.values(bundle)
      .filter((file) => file.type === "chunk" && /\/texts\/[a-z]{2}\.ts$/.test(file.facadeModuleId ?? ""))
      .map(({ name, fileName }) => [name, `/${fileName}`]),
  );

/** The files that the daily five needs beyond the first screen's, until its first turn. */
function dailyFilesIn(bundle: Rollup.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const page = chunks.find(({ name }) => name === "daily-page");
  const imported = chunks.filter(({ fileName, isEntry }) => !isEntry && page?.imports.includes(fileName));
  return [page ?? [], imported].flat().flatMap((chunk) => [chunk.fileName, ...(chunk.viteMetadata?.importedCss ?? [])]);
}

/** Names files in the page, so that the Worker can have those that a visitor needs fetched beside the script. */
const namedFiles: Plugin = {
  name: "named-files",
  transformIndexHtml: (_, { bundle = {} }) =>
    [
      ...Object.entries(cataloguesIn(bundle)).map(([language, content]) => ({ name: `texts-${language}`, content })),
      ...dailyFilesIn(bundle).map((file) => ({ name: "screen-daily", content: `/${file}` })),
    ].map((attrs) => ({ tag: "meta", attrs, injectTo: "head" })),
};

/** Writes each public page in each language, for the Worker to put into the page. */
const servedPages: Plugin = {
  name: "served-pages",
  async generateBundle(_, bundle) {
    // This Vite only loads the components. It listens on no port.
    const loader = await createServer({
      configFile: false,
      root: inWeb(""),
      server: { middlewareMode: true, ws: false, watch: null },
      optimizeDeps: { noDiscovery: true },
    });
    try {
      const { servedPage } = await loader.ssrLoadModule("/app/served.tsx");
      for (const language of Object.keys(cataloguesIn(bundle))) {
        for (const name of Object.keys(PUBLIC_PAGES)) {
          const source = JSON.stringify(await servedPage(name, language));
          this.emitFile({ type: "asset", fileName: `served/${name}-${language}.json`, source });
        }
      }
    } finally {
      await loader.close();
    }
  },
};

/** The files of web/public that the page needs without a connection. */
const PUBLIC_FILES = ["/icon.svg", "/icon-180.png", "/icon-192.png", "/manifest.webmanifest"];

/** The libraries that read a list are several times the size of the rest, and an import needs a connection anyway. */
const readsFiles = (file: Rollup.OutputChunk | Rollup.OutputAsset): boolean =>
  file.type === "chunk" && file.moduleIds.some((id) => /node_modules[\\/](jschardet|@e965)/.test(id));

/** Most visitors never see a tournament. Those who do have its files in the browser's own cache. */
const tournamentFilesIn = (bundle: Rollup.OutputBundle): string[] =>
  Object.values(bundle).flatMap((file) =>
    file.type === "chunk" && file.moduleIds.some((id) => /web[\\/](texts[\\/])?tournament/.test(id))
      ? [file.fileName, ...(file.viteMetadata?.importedCss ?? [])]
      : [],
  );

/** Writes the service worker, with the list of this build's files in it. A change to any of them changes its bytes. */
const serviceWorker: Plugin = {
  name: "service-worker",
  enforce: "post",
  async generateBundle(_, bundle) {
    const catalogues = cataloguesIn(bundle);
    const built = Object.values(bundle);
    const tournamentFiles = tournamentFilesIn(bundle);
    const assets = built
      .filter((file) => !readsFiles(file) && !tournamentFiles.includes(file.fileName))
      .map(({ fileName }) => `/${fileName}`)
      .filter((path) => path.startsWith("/assets/") || path.startsWith("/faces/"));
    const hash = createHash("sha256").update(assets.join());
    // An asset's name holds a hash of its content. The other files' names do not.
    for (const file of built) if (file.type === "asset") hash.update(file.source);
    for (const path of PUBLIC_FILES) hash.update(readFileSync(inWeb(`public${path}`)));
    const release = {
      id: hash.digest("hex").slice(0, 16),
      entry: built.find((file) => file.type === "chunk" && file.isEntry)?.fileName,
      files: [...assets.filter((path) => !Object.values(catalogues).includes(path)), ...PUBLIC_FILES],
      catalogues,
      sections: SECTIONS,
    };
    const path = inWeb("app/service-worker/index.ts");
    const { code } = await transformWithOxc(readFileSync(path, "utf8"), path);
    // A classic script, since Firefox runs no service worker that is a module.
    const source = `const RELEASE = ${JSON.stringify(release)};\n${code.replace("export {};", "")}`;
    this.emitFile({ type: "asset", fileName: "service-worker.js", source });
  },
};

export default defineConfig({
  root: inWeb(""),
  plugins: [staticHeaders, faces, namedFiles, servedPages, serviceWorker],
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    target: ["safari16", "chrome111", "firefox125"],
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    // In kB. The largest file tells the encoding of a list, and is fetched only for an import.
    chunkSizeWarningLimit: 1200,
    modulePreload: { polyfill: false },
    // The first screen is one file and the table another, and not one for each part that a later screen shares with them.
    rolldownOptions: {
      // Nothing in shared/ does anything by being imported, so a screen gets only the files of it that it uses.
      treeshake: { moduleSideEffects: [{ test: /[\\/]shared[\\/].*\.ts$/, sideEffects: false }] },
      output: {
        codeSplitting: {
          groups: [
            { name: "first-screen", tags: ["$initial"], priority: 1 },
            { name: "table", test: /web[\\/]room[\\/]online-table/ },
          ],
        },
      },
    },
  },
});
