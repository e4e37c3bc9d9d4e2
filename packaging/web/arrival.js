// Gets the program and its files: what the title needs at once, and the rest after the first frame.
// make_site.py makes the packs, and src/platform/delay.hpp is how the game waits for one.
import { download } from "./download.js";

const element = (id) => document.getElementById(id);

async function unzip(blob) {
  const stream = blob.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function asProgram(blob) {
  if ((await blob.slice(0, 4).text()) !== "\0asm") throw new Error("not WebAssembly");
  return blob.arrayBuffer();
}

async function downloadInView(name, decode) {
  if (!globalThis.DecompressionStream) throw new Error("This browser is too old for it.");
  let problem;
  const result = await download(name, {
    decode,
    onBytes: (count) => (element("progress").value += count),
    onProblem: (text) => (element("delay").textContent = problem = text),
  });
  if (element("delay").textContent === problem) element("delay").textContent = "";
  return result;
}

export const program = downloadInView("pushdown.wasm", asProgram);
const firstPack = downloadInView("first.bin", unzip);

let FS;
let index;
const late = new Map(); // The pack of each file that is still to come.
let begin;
const begun = new Promise((done) => (begin = done));

// A file has one size and one time throughout, or the game would take its coming for an edit.
function put(path, bytes) {
  FS.writeFile(path, bytes, { canOwn: true });
  FS.utime(path, 0, 0);
}

function unpack(files, bytes) {
  let at = 0;
  for (const { path, size } of files) {
    put(path, bytes.subarray(at, (at += size)));
    late.delete(path);
  }
}

function get(pack) {
  const onProblem = (text) => (pack.problem = text);
  return (pack.got ??= begun
    .then(() => download(pack.name, { decode: unzip, onProblem }))
    .then((bytes) => unpack(pack.files, bytes)));
}

// Gives the program its first files, and a blank in place of each of the others.
export async function install(game) {
  FS = game.FS;
  const bytes = await firstPack;
  const lineEnd = bytes.indexOf(10);
  index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, lineEnd)));
  for (const { path } of [index.first, ...Object.values(index.late)].flat())
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  unpack(index.first, bytes.subarray(lineEnd + 1));
  for (const [name, files] of Object.entries(index.late)) {
    const pack = { name, files, problem: "" };
    for (const { path, size } of files) {
      const blank = new Uint8Array(size);
      blank.set(index.headers[path] ?? []);
      put(path, blank);
      late.set(path, pack);
    }
  }
}

// Call once the game has started. This callback then follows that of its first frame.
export function getTheRest() {
  requestAnimationFrame(() => setTimeout(begin));
}

// One pack at a time, which leaves room for any that the game is waiting for.
// It comes to the names of all of this build's files.
export const everything = begun.then(async () => {
  for (const pack of new Set(late.values())) await get(pack);
  document.body.dataset.files = "all";
  return index.all;
});

// Gives whether the file is late, or any in the folder.
export function hurry(path) {
  if (late.has(path)) return Boolean(get(late.get(path)));
  return [...late.keys()].some((each) => each.startsWith(`${path}/`));
}

export const problemWith = (path) => late.get(path)?.problem ?? "";
