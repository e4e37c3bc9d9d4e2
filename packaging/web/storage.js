// Keeps the player's files in localStorage, each under its path. Unlike IndexedDB, it can be read
// and written in the midst of a frame: a save sees every other tab's, and outlasts a reload.
const preferences = "/libsdl"; // Where SDL puts its preference folders.
const folder = `${preferences}/pushdown`;
const bestRuns = `${folder}/best`;
const carriedOver = `${folder}/carried-over`;
const ENOSPC = 51;

// Of recordings, only the best runs. Others are downloaded, and would in time leave no room.
const isSave = (path) =>
  (path.startsWith(`${folder}/`) && path.endsWith(".json")) ||
  (path.startsWith(`${bestRuns}/`) && path.endsWith(".txt"));
const readText = (FS, path) => FS.readFile(path, { encoding: "utf8" });

// Version 1.0 kept the folder in IndexedDB. That copy is left as it is.
async function carryOver({ FS, IDBFS }) {
  FS.mount(IDBFS, {}, preferences);
  try {
    await new Promise((done, fail) => FS.syncfs(true, (error) => (error ? fail(error) : done())));
    FS.mkdirTree(folder);
    for (const path of FS.readdir(folder).map((name) => `${folder}/${name}`))
      if (isSave(path) && !(path in localStorage)) localStorage.setItem(path, readText(FS, path));
    localStorage.setItem(carriedOver, "yes");
  } finally {
    FS.unmount(preferences);
  }
}

// The program's own file system is in memory. This brings a save there up to date before each look
// at it, and stores it when it takes its name, which is how write_file ends.
function mirror(FS) {
  const { stat, open, rename, unlink } = FS;
  const inMemory = new Map(); // Each save's text, or null if there is no such file.

  function refresh(path) {
    if (typeof path !== "string" || !isSave(path)) return;
    const text = localStorage.getItem(path);
    if (text === (inMemory.get(path) ?? null)) return;
    inMemory.set(path, text);
    if (text === null) unlink(path);
    else FS.writeFile(path, text);
  }

  function store(path, text) {
    try {
      if (text === null) localStorage.removeItem(path);
      else localStorage.setItem(path, text);
    } catch {
      throw new FS.ErrnoError(ENOSPC);
    }
    inMemory.set(path, text);
  }

  FS.stat = (path, ...rest) => (refresh(path), stat(path, ...rest));
  FS.open = (path, ...rest) => (refresh(path), open(path, ...rest));
  FS.rename = (from, to) => {
    if (isSave(to)) store(to, readText(FS, from));
    if (isSave(from)) store(from, null);
    rename(from, to);
  };
}

// Gives whether the browser allows storage. If not, the files last as long as the page.
export async function keepSaves(game) {
  game.FS.mkdirTree(bestRuns);
  try {
    // What cannot be carried over now is tried again at the next start.
    if (!localStorage.getItem(carriedOver)) await carryOver(game).catch(console.warn);
  } catch {
    return false;
  }
  mirror(game.FS);
  return true;
}
