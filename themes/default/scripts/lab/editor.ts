/** The lab's editor. */

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  defaultHighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";

export interface EditorOptions {
  code: string;
  attributes: Record<string, string>;
  changed(code: string): void;
  run(): void;
}

export function createEditor({ code, attributes, changed, run }: EditorOptions) {
  const runKey = (key: string) => ({ key, run: () => run() ?? true });
  const view = new EditorView({
    doc: code,
    extensions: [
      pythonLanguage,
      syntaxHighlighting(defaultHighlightStyle),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      lineNumbers(),
      history(),
      keymap.of([runKey("Ctrl-Enter"), runKey("Meta-Enter"), indentWithTab]),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of(attributes),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) changed(update.state.doc.toString());
      }),
    ],
  });
  return {
    element: view.dom,
    code: () => view.state.doc.toString(),
    /** As an edit, so that it can be undone. */
    replace: (insert: string) =>
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    showLine(number: number) {
      const { from, to } = view.state.doc.line(Math.min(Math.max(number, 1), view.state.doc.lines));
      view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}

export type Editor = ReturnType<typeof createEditor>;
