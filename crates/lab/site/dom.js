// Makes elements. Their children are nodes or plain text, so nothing that an agent writes becomes markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[Tag], "style">>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * A button in a list, with a title and a line below that.
 * @param {string} title
 * @param {string} detail
 * @param {() => void} onclick
 */
export function entry(title, detail, onclick) {
  const parts = [make("span", { className: "name" }, title), " ", make("span", { className: "about" }, detail)];
  return make("li", {}, make("button", { type: "button", className: "entry", onclick }, ...parts));
}
