// Runs Python off the page's thread. The first message brings its files, each later one a call.
// It runs from a downloaded copy, so that a restart needs no network, and so can import nothing.

const HOME = "/home/pyodide"; // on Python's import path

/** @type {(name: string, values: unknown[]) => string} */
let call;

/** @param {{files: Record<string, ArrayBuffer>, sources: string, module: string, site: string}} setup */
async function start({ files, sources, module, site }) {
  // Pyodide waits for ever on a module that this browser cannot compile.
  if (!WebAssembly.validate(files["pyodide.asm.wasm"])) throw new Error("unsupported WebAssembly");
  // It also insists on fetching its files, which the page has downloaded already.
  self.fetch = async (url) =>
    new Response(files[`${url}`.split("/").pop()], {
      headers: { "Content-Type": "application/wasm" },
    });
  const load = (/** @type {string} */ name) =>
    import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  const [{ loadPyodide }, engine] = await Promise.all([load("pyodide.js"), load("pyodide.asm.js")]);
  const python = await loadPyodide({
    indexURL: site,
    createPyodideModule: engine.default,
  });
  const wheels = Object.keys(files).filter((name) => /^(?!python_stdlib).*\.zip$/.test(name));
  for (const name of wheels) python.unpackArchive(files[name], "zip", { extractDir: HOME });
  for (const [path, source] of Object.entries(await new Response(files[sources]).json())) {
    python.FS.mkdirTree(`${HOME}/${path.replace(/[^/]*$/, "")}`);
    python.FS.writeFile(`${HOME}/${path}`, source);
  }
  const ours = python.pyimport(module);
  call = (name, values) => {
    const given = values.map((value) => python.toPy(value));
    try {
      return ours[name](...given);
    } finally {
      given.forEach((value) => value.destroy?.()); // or every file would stay in Python's memory
    }
  };
}

onmessage = async ({ data }) => {
  try {
    const answer = data.files ? await start(data) : JSON.parse(call(data.name, data.values));
    postMessage({ answer });
  } catch (error) {
    postMessage({ failure: `${error}` });
  }
};
