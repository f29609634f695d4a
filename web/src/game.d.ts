// wasm-bindgen writes game.js.

export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
