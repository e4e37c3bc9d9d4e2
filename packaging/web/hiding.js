// The game pauses itself on a blur. A tab that is hidden does not always get one, and a frame that
// is scrolled out of sight never does. SDL heeds the next only if a focus has come between.
const tell = (seen) => dispatchEvent(new Event(seen ? "focus" : "blur"));

document.addEventListener("visibilitychange", () => tell(!document.hidden));
new IntersectionObserver((changes) => changes.forEach(({ isIntersecting }) => tell(isIntersecting)))
  .observe(document.body);
