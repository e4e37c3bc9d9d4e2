// Copies what is dropped or chosen into the program's file system. The program works out what it
// is: see src/platform/drops.cpp. No file is sent anywhere.
import { everything } from "./arrival.js";

const waiting = []; // Each drop's files and folders, as Files and FileSystemEntries.
const copied = []; // Each drop's folder, or what went wrong.
let drops = 0;

const promised = (object, method) => new Promise((done, fail) => object[method](done, fail));

// Gives [path, File] for a file, and [path] for a folder before all that is in it.
async function* walk(path, item) {
  if (!item.isDirectory) {
    yield [path, item instanceof File ? item : await promised(item, "file")];
    return;
  }
  yield [path];
  const reader = item.createReader(); // It gives a few at a time.
  for (let some; (some = await promised(reader, "readEntries")).length; )
    for (const entry of some)
      if (!entry.name.startsWith(".")) yield* walk(`${path}/${entry.name}`, entry);
}

// Nothing is read until all is known to fit.
async function copy(items, mostFiles, mostBytes) {
  await everything; // A map may use any of the game's own files.
  const all = [];
  let bytes = 0;
  for (const item of items)
    for await (const [path, file] of walk(item.name, item)) {
      if (all.push([path, file]) > mostFiles)
        return `too many files and folders at once: the limit is ${mostFiles}`;
      if ((bytes += file?.size ?? 0) > mostBytes)
        return `too much at once: the limit is ${mostBytes / 2 ** 20} MiB, unpacked`;
    }
  const read = async ([path, file]) => [path, file && new Uint8Array(await file.arrayBuffer())];
  const contents = await Promise.all(all.map(read));
  const folder = `/dropped/${++drops}`;
  game.FS.mkdirTree(folder);
  for (const [path, content] of contents)
    if (content) game.FS.writeFile(`${folder}/${path}`, content, { canOwn: true });
    else game.FS.mkdirTree(`${folder}/${path}`);
  return folder;
}

// The program asks on each frame, so what comes while it loads is kept until then.
export function nextDrop(mostFiles, mostBytes) {
  if (waiting.length)
    copy(waiting.shift(), mostFiles, mostBytes)
      .catch((error) => `the browser could not read that: ${error.message}`)
      .then((outcome) => copied.push(outcome));
  return copied.shift();
}

function bring(items) {
  if (items.length) waiting.push(items);
  window.focus(); // A drop leaves the keyboard where it was.
}

const hasFiles = (event) => event.dataTransfer.types.includes("Files");

addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault(); // Or the browser would leave the game to show the file.
  const files = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  bring(files.map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? entry : item.getAsFile();
  }));
});

const chooser = document.getElementById("chooser");
chooser.addEventListener("change", () => {
  bring([...chooser.files]);
  chooser.value = ""; // So that the same file can be chosen again, once it is mended.
});
document.getElementById("bring").addEventListener("click", () => chooser.click());
