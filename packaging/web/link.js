// Runs that travel in links: those that the page is opened with, and those that the player copies.

// The game reads what follows the #, and says what is wrong with it.
let opened = location.hash;
addEventListener("hashchange", () => (opened = location.hash));

// Each link once, or else nothing.
export function take() {
  const link = opened;
  opened = "";
  return document.getElementById(link.slice(1)) ? "" : link; // That is a place on the page.
}

// Without the query, which would start its own level first.
export const pageAddress = () => location.href.replace(/[?#].*/, "");

let copied = false;
export const wasCopied = () => copied;

// A frame may not be allowed the clipboard, and a page that is not secure has none.
export async function copy(link) {
  copied = false;
  try {
    await navigator.clipboard.writeText(link);
    copied = true;
  } catch {
    showToCopy(link);
  }
}

function showToCopy(link) {
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const button = (textContent, onclick) => make("button", { className: "button", textContent, onclick });
  const dialog = make("dialog", { id: "link", onclose: () => dialog.remove() });
  const field = make("textarea", { value: link, readOnly: true, rows: 4, ariaLabel: "The link" });
  const note = make("p", { textContent: "The game may not use the clipboard here. This is the link:" });

  // A click of the player's own may still copy what is selected.
  function copySelection() {
    field.select();
    copied = document.execCommand("copy");
    if (copied) dialog.close();
    else note.textContent = "The browser refused again. Copy the selected text yourself:";
  }

  // These are not for the game, though the release of the key that brought us here is.
  for (const type of ["keydown", "keypress", "pointerdown", "click"])
    dialog.addEventListener(type, (event) => event.stopPropagation());

  dialog.append(note, field, button("Copy", copySelection), button("Close", () => dialog.close()));
  document.getElementById("link")?.remove();
  document.body.append(dialog);
  dialog.showModal();
  field.select();
}
