// A browser allows sound only once the page has been used, and not every use counts: Esc, Shift and
// the like never do, and a pad's buttons only in some. So this asks until the answer is yes, and
// shows `notice` until then.
export function keepSounding(context, notice) {
  // A hidden page gets no frames, but its music would play on.
  const ask = () => (document.hidden ? context.suspend() : context.resume());
  document.addEventListener("visibilitychange", ask);
  for (const type of ["keydown", "pointerdown", "pointerup"])
    addEventListener(type, ask, { capture: true });

  // A pad sends no events.
  (function watch() {
    const silent = context.state !== "running";
    const used = navigator.userActivation?.hasBeenActive;
    if (silent && used) ask();
    notice.hidden = !silent || Boolean(used);
    requestAnimationFrame(watch);
  })();
}
