// Prints, for wasm-metadce, the exports of a module that the smaller one keeps.

import { readFileSync } from "node:fs";

const exported = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(process.argv[2])));
const kept = exported.filter(({ name }) => !/_(save|restore)$/.test(name));
console.log(JSON.stringify(kept.map(({ name }) => ({ name, export: name, root: true }))));
