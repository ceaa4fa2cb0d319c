// The script of a lesson's slides.

import Reveal from "reveal.js";
import Notes from "reveal.js/plugin/notes";
import { setUp } from "../site/page.js";
import { drawQr } from "../site/qr.js";

const frame = /** @type {HTMLElement} */ (document.querySelector(".reveal"));
const notes = /** @type {HTMLElement} */ (document.querySelector(".shown-notes"));
const deck = new Reveal(frame, {
  width: 1024,
  height: 720,
  margin: 0,
  center: false,
  controls: false,
  transition: "none",
  backgroundTransition: "none",
  hash: true,
  rtl: document.dir === "rtl",
  // Clickers send Escape, and the overview would show the later slides' answers.
  overview: false,
  scrollActivationWidth: 0,
  plugins: [Notes],
});

setUp({
  previous: () => deck.prev(),
  next: () => deck.next(),
  window: () => /** @type {ReturnType<typeof Notes>} */ (deck.getPlugin("notes")).open(),
  "full-screen": () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.()),
  notes: (button) => {
    notes.hidden = !notes.hidden;
    button.ariaPressed = String(!notes.hidden);
    deck.layout();
  },
});
for (const link of frame.querySelectorAll("a")) drawQr(link, frame.dataset);
for (const board of frame.querySelectorAll("dawsons-kayles")) board.toggleAttribute("data-prevent-swipe");

// Before any board or menu that has the focus can take the key.
addEventListener("keydown", (event) => {
  if ((event.key !== "PageDown" && event.key !== "PageUp") || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  deck.togglePause(false);
  if (event.key === "PageDown") deck.next();
  else deck.prev();
}, { capture: true });

/** @type {Element | undefined} */
let shown;

function followSlide() {
  // A copy has the attributes but not the moves, so the slide is clean when it is next shown.
  for (const board of shown?.querySelectorAll("dawsons-kayles") ?? []) board.replaceWith(board.cloneNode(true));
  shown = deck.getCurrentSlide();
  notes.innerHTML = deck.getSlideNotes() ?? "";
  // reveal.js may wait a second to do this, and a clicker's first button reloads the page.
  history.replaceState(null, "", `#${deck.getSlidePath()}`);
  document.querySelector("nav output")?.replaceChildren(`${deck.getSlidePastCount() + 1} / ${deck.getTotalSlides()}`);
}

// The second window shows the slides in frames, which need no buttons.
document.body.classList.toggle("receiver", location.search.includes("receiver"));
deck.initialize().then(() => {
  followSlide();
  deck.on("slidechanged", followSlide);
});
