/** Elements are made from text nodes alone, so nothing in a lesson can become markup. */

type Attributes = Record<string, string | number | null | undefined>;
type Child = Node | string | false | undefined;

function filled<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== null) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function html<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label: string, action: () => void, style?: string): HTMLButtonElement {
  const made = html("button", { type: "button", class: style }, label);
  made.addEventListener("click", () => made.getAttribute("aria-disabled") !== "true" && action());
  return made;
}

export function find(parent: ParentNode, selector: string): HTMLElement {
  const found = parent.querySelector<HTMLElement>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function dataOf<T>(block: Element): T {
  return JSON.parse(find(block, "script").textContent ?? "");
}

/** What a classic script hangs on its own element. It loads from file://, and with any MIME type. */
export function carriedBy<T>(src: string | undefined, name: string): Promise<T | undefined> {
  return new Promise((resolve) => {
    const script = html("script", { src });
    script.onload = script.onerror = () => {
      script.remove();
      resolve(Reflect.get(script, name));
    };
    document.head.append(script);
  });
}

export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** For an id or a name. */
export function unique(): string {
  return `made-${Math.random().toString(36).slice(2)}`;
}

/** Radio buttons, each labelled by one of `options`, and a way to read which is chosen. */
export function radios(options: Child[][]): { labels: HTMLElement[]; chosen: () => number } {
  const name = unique();
  const inputs = options.map(() => html("input", { type: "radio", name }));
  const labels = options.map((option, index) =>
    html("label", { class: "pick" }, inputs[index], html("span", {}, ...option)),
  );
  return { labels, chosen: () => inputs.findIndex((input) => input.checked) };
}
