// Typing the three quotes that end a picture, when the editor has already put them in.

import { syntaxTree } from "@codemirror/language";
import { Prec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/** CodeMirror steps over all three at the first, so whoever copies from a page ends up with five. */
export const overtypeQuotes = Prec.high(
  EditorView.inputHandler.of((view, from, to, typed) => {
    if (from !== to || !/^["']$/.test(typed)) return false;
    const { state } = view;
    const text = syntaxTree(state).resolveInner(from, 1);
    const isClosed =
      text.name.endsWith("String") &&
      text.to - text.from >= 6 &&
      state.sliceDoc(text.to - 3, text.to) === typed.repeat(3);
    if (!isClosed || from < text.to - 3) return false;
    view.dispatch({ selection: { anchor: from + 1 }, scrollIntoView: true });
    return true;
  }),
);
