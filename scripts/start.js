import { stopWithNpm } from "../bin/npm-parent.js";
import { setUp } from "./setup.js";

stopWithNpm("start");
setUp();
await import(new URL("../bin/schocken.js", import.meta.url).href);
