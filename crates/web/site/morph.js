// Changes a part of the page in place, so that the focus, a selection and a finger's press outlast a redraw.

const template = document.createElement("template");
/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * @param {Element} region
 * @param {string} html from the game's templates, which escape every text
 * @returns {boolean} whether that is a change
 */
export function morph(region, html) {
  if (shown.get(region) === html) return false;
  shown.set(region, html);
  template.innerHTML = html;
  morphChildren(region, template.content);
  return true;
}

/**
 * @param {Node} parent
 * @param {Node} model
 */
function morphChildren(parent, model) {
  const [present, wanted] = [[...parent.childNodes], [...model.childNodes]];
  for (const [index, next] of wanted.entries()) {
    const node = present[index];
    if (!node) parent.appendChild(next);
    else if (node.nodeName !== next.nodeName) node.replaceWith(next);
    else if (node instanceof Element && next instanceof Element) morphElement(node, next);
    else if (node.nodeValue !== next.nodeValue) node.nodeValue = next.nodeValue;
  }
  for (const node of present.slice(wanted.length)) node.remove();
}

/**
 * @param {Element} element
 * @param {Element} model
 */
function morphElement(element, model) {
  // A canvas has been painted since it was made, so it is kept or replaced whole.
  if (element instanceof HTMLCanvasElement) {
    const isSame = ["data-icon", "aria-label"].every((name) => element.getAttribute(name) === model.getAttribute(name));
    if (!isSame) element.replaceWith(model);
    return;
  }
  for (const name of element.getAttributeNames()) {
    if (!model.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  morphChildren(element, model);
}
