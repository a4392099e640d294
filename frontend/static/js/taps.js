// One tap, one act. A button that lies under the finger ignores taps until the finger has rested.

const REST = 450;
// How long after a tap a new button can still surprise the finger.
const STILL_HOVERING = 1500;
const FINGER = 24;
const GUARDED = "button:not(#reactions *, #mute)";

let finger = null;
let guarded = [];
let seen = "";
let resting = null;
let landedOnGuard = false;

function buttonsUnderFinger() {
  const within = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  return [...within.querySelectorAll(GUARDED)].filter((button) => {
    const { left, right, top, bottom, width } = button.getBoundingClientRect();
    return width && isNear({ left, right, top, bottom });
  });
}

function isNear({ left, right, top, bottom }) {
  const { x, y } = finger;
  return x > left - FINGER && x < right + FINGER && y > top - FINGER && y < bottom + FINGER;
}

// A form's id holds its prompt, so the same words for the next turn count as new.
const describe = (buttons) => buttons.map((button) => `${button.form?.getAttribute("id")} ${button.textContent}`).join();

function mark(buttons) {
  for (const button of guarded) button.removeAttribute("aria-disabled");
  guarded = buttons;
  for (const button of guarded) button.setAttribute("aria-disabled", "true");
}

function rest() {
  const buttons = buttonsUnderFinger();
  seen = describe(buttons);
  mark(buttons);
  clearTimeout(resting);
  resting = setTimeout(() => {
    resting = null;
    mark([]);
  }, REST);
}

// To be called whenever buttons may have come, gone or moved.
export function guardNewButtons() {
  if (!finger) return;
  const buttons = buttonsUnderFinger();
  const surprising = describe(buttons) !== seen && performance.now() - finger.at < STILL_HOVERING;
  if (surprising) rest();
  else if (resting) mark(buttons);
}

addEventListener("pointerdown", ({ clientX: x, clientY: y, target }) => {
  const again = resting !== null && isNear({ left: x, right: x, top: y, bottom: y });
  landedOnGuard = guarded.includes(target.closest("button")) || (again && target.matches("dialog"));
  if (!again && !landedOnGuard) return;
  // Drumming on the screen is one long tap, however long it goes on.
  finger = { x, y, at: performance.now() };
  rest();
}, true);

addEventListener("click", (event) => {
  // A keyboard's or a script's click has no finger.
  if (!event.detail) return;
  if (landedOnGuard) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.target.closest(`${GUARDED}, .tile`)) {
    finger = { x: event.clientX, y: event.clientY, at: performance.now() };
    // Afterwards, when a tile has brought its button.
    setTimeout(rest);
  }
  landedOnGuard = false;
}, true);

// Focus moves on to the next action, so a key that is held down would play the whole game.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}, true);
