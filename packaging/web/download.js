// Downloads a file, however many tries that takes.
const longestSilence = 20_000; // Milliseconds, as are these.
const pauses = [500, 1000, 2000, 4000];

class Refusal extends Error {}

async function tryOnce(name, cache, onBytes) {
  const control = new AbortController();
  let timer;
  function expectMore() {
    clearTimeout(timer);
    timer = setTimeout(() => control.abort(), longestSilence);
  }
  try {
    expectMore();
    const response = await fetch(name, { cache, signal: control.signal });
    if (response.status === 404)
      throw new Refusal("the site does not have it (404). If the game was updated, reload the page");
    if (!response.ok) throw new Refusal(`the site answered ${response.status}`);
    const chunks = [];
    for (const reader = response.body.getReader(); ; expectMore()) {
      const { done, value } = await reader.read();
      if (done) return new Blob(chunks);
      chunks.push(value);
      onBytes(value.length);
    }
  } finally {
    clearTimeout(timer);
  }
}

// `decode` turns the blob into the result, and throws if it is not what it should be, as when a
// hotel's network answers with a page of its own. `onBytes` is given a negative count after a failure.
export async function download(name, { decode, onProblem, onBytes = () => {} }) {
  for (let tries = 0; ; ++tries) {
    let count = 0;
    try {
      const cache = tries === 0 ? "default" : "reload";
      const blob = await tryOnce(name, cache, (more) => ((count += more), onBytes(more)));
      return await decode(blob).catch(() => Promise.reject(new Refusal("it came damaged")));
    } catch (error) {
      const cause = error instanceof Refusal ? error.message : "the connection failed";
      onBytes(-count);
      onProblem(`Could not download ${name}: ${cause}. Trying again.`);
      await new Promise((done) => setTimeout(done, pauses[tries] ?? pauses.at(-1)));
    }
  }
}
