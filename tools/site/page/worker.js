// Starts Python, away from the page's own thread, and hands each request to host/page.py.

let page;
const { fetch } = self; // the real one: see `interpreter`

// A file's name tells its content, so a copy in the browser's cache is never out of date.
async function download(address, arrived) {
  const response = await fetch(address, { cache: "force-cache", priority: "low" });
  if (!response.ok) {
    await fetch(address, { cache: "reload" }); // or the refusal might be cached too
    throw new Error(`the server answered ${response.status} for ${address}`);
  }
  const counter = new TransformStream({
    transform(chunk, stream) {
      arrived(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}

// Files as `joined` in runtime.py has packed them.
function unpack(archive, disk, folder) {
  const bytes = new Uint8Array(archive);
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  for (const [name, size] of Object.entries(sizes)) {
    const path = `${folder}/${name}`;
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, bytes.subarray(end, (end += size)), { canOwn: true });
  }
}

async function interpreter(files, lock, fetched) {
  const [{ loadPyodide }, glue, wasm, stdlib] = await Promise.all([
    ...[files.loader, files.glue].map((name) => import(`./python/${name}`)),
    ...[files.wasm, files.stdlib].map(fetched),
  ]);
  // Pyodide fetches these two by itself. Code that runs later has no use for the network.
  const held = { "pyodide.asm.wasm": wasm, "python_stdlib.zip": stdlib };
  self.fetch = async (address) =>
    new Response(held[String(address).split("/").pop()], { headers: { "Content-Type": "application/wasm" } });
  return loadPyodide({
    indexURL: new URL("python/", location).href, createPyodideModule: glue.default, lockFileContents: lock,
  });
}

async function start({ files, size, lock }) {
  if (!self.WebAssembly) throw new Error("this browser has WebAssembly turned off");
  let done = 0;
  const arrived = (bytes) => postMessage({ progress: (done += bytes) / size });
  const fetched = (name) => download(`python/${name}`, arrived);
  // The interpreter starts while the libraries are still on their way.
  const [python, ...archives] = await Promise.all([
    interpreter(files, lock, fetched), fetched(files.libraries), fetched(files.book),
  ]);
  python.setStdin({ error: true });
  const folder = python.runPython("import site; site.getsitepackages()[0]");
  for (const archive of archives) unpack(archive, python.FS, folder);
  page = python.runPython("import importlib; importlib.invalidate_caches(); import host.page; host.page.start()");
}

function handle(request) {
  const result = page.handle(request);
  const [answer, ...contents] = result.toJs();
  result.destroy();
  return { answer, contents };
}

onmessage = async ({ data }) => {
  try {
    if (page) postMessage(handle(data));
    else {
      await start(data);
      postMessage({ ready: true });
    }
  } catch (error) {
    postMessage({ failed: String(error.message ?? error).trim().split("\n").at(-1) });
  }
};
