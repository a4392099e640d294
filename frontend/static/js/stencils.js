// The server sends markup once, as a stencil with holes, and after that only the values that fill them.

// By key: pieces of markup, and between them the place of a value in a drawing.
const stencils = new Map();
const ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

// A value is always text, whatever it looks like, unless it is a list of drawings.
function markupOf(value) {
  if (Array.isArray(value)) return value.map(filled).join("");
  return String(value).replace(/[&<>"']/g, (character) => ESCAPES[character]);
}

// A drawing is a stencil's key, and then its values.
function filled(drawing) {
  const pieces = stencils.get(drawing[0]);
  return pieces.map((piece) => (typeof piece === "string" ? piece : markupOf(drawing[piece]))).join("");
}

// Even from a message that comes too late to be shown, since the server will not send them again.
export function keepStencils(message) {
  for (const [key, pieces] of Object.entries(message.stencils || {})) stencils.set(key, pieces);
}

// A part is a region, a place in it, and the fragments from that place on, as drawings or as markup.
export function fragmentsOf(parts) {
  return parts.flatMap(([region, first, ...fragments]) =>
    fragments.map((fragment, offset) => ({
      region,
      place: first + offset,
      html: typeof fragment === "string" ? fragment : filled(fragment),
    })),
  );
}
