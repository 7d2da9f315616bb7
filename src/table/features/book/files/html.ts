/** Markup. A bare string becomes markup only by being escaped. */
export interface Html {
  readonly html: string;
}

type Content = Html | string | number | false | undefined | readonly Content[];

function render(content: Content): string {
  if (content === false || content === undefined) return "";
  if (typeof content !== "object")
    return String(content).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return "html" in content ? content.html : content.map(render).join("");
}

/** Our own markup around other text, which may also stand in a quoted attribute. */
export function html(literals: TemplateStringsArray, ...contents: Content[]): Html {
  let text = literals[0] ?? "";
  for (const [index, content] of contents.entries()) text += render(content) + literals[index + 1];
  return { html: text };
}
