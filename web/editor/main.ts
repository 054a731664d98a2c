// The code editor: CodeMirror in a <code-editor>. It asks the studio for all that it knows of a script.

import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  closeBrackets,
  closeBracketsKeymap,
  completionStatus,
} from "@codemirror/autocomplete";
import { defaultKeymap, indentLess, indentMore } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  hoverTooltip,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { look } from "./look.ts";
import { type Opener, openers, setOpeners } from "./openers.ts";
import { overtypeQuotes } from "./quotes.ts";

/** The studio's side. Places count UTF-16 units. */
interface Studio {
  typed(text: string, caret: number): void;
  moved(caret: number): void;
  complete(at: number): {
    from: number;
    options: { label: string; detail: string; info: string }[];
  };
  help(at: number): { pos: number; end: number; dom: HTMLElement } | undefined;
  /** Gives a command by its name. */
  ask(command: "undo" | "redo" | "mend" | "find" | "restart" | "save"): void;
}

interface Mistake {
  from: number;
  to: number;
  message: string;
}

const fromStudio = Annotation.define<true>();

class CodeEditor extends HTMLElement {
  // Our content security policy lets CodeMirror's styles in only through a shadow root.
  readonly #view = new EditorView({ parent: this.attachShadow({ mode: "open" }) });
  #height = 0;
  #studio?: Studio;

  start(studio: Studio) {
    this.#studio = studio;
    this.#view.setState(EditorState.create({ extensions: extensions(studio) }));
    new ResizeObserver(() => this.#keepCaretInSight()).observe(this);
  }

  /** A check's reply, a hint or a phone's keyboard takes some of the editor's height. */
  #keepCaretInSight() {
    const view = this.#view;
    const { head } = view.state.selection.main;
    const below = view.lineBlockAt(head).top - view.scrollDOM.scrollTop;
    const wasInSight = below >= 0 && below < this.#height;
    this.#height = this.clientHeight;
    if (wasInSight) view.dispatch({ effects: EditorView.scrollIntoView(head, { yMargin: 20 }) });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** Changes the text, and puts the caret at `caret`. */
  change(from: number, to: number, insert: string, caret: number) {
    const changes = { from, to, insert };
    this.#view.dispatch({ changes, annotations: fromStudio.of(true) });
    this.reveal(caret);
  }

  reveal(at: number) {
    const effects = EditorView.scrollIntoView(at, { yMargin: 60 });
    this.#view.dispatch({ selection: { anchor: at }, effects, annotations: fromStudio.of(true) });
    // The studio is drawing now, and can hear of it only afterwards.
    queueMicrotask(() => this.#studio?.moved(this.#view.state.selection.main.head));
  }

  mark(mistakes: Mistake[], buttons: Opener[] | undefined) {
    const diagnostics = mistakes.map((mistake) => ({ ...mistake, severity: "error" as const }));
    const effects = buttons ? [setOpeners.of(buttons)] : [];
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics), { effects });
  }

  indent(isDeeper: boolean) {
    (isDeeper ? indentMore : indentLess)(this.#view);
  }

  override focus() {
    this.#view.focus();
  }
}

function extensions(studio: Studio) {
  const asking = (command: Parameters<Studio["ask"]>[0]) => () => {
    studio.ask(command);
    return true;
  };
  const complete = ({ pos, explicit, state }: CompletionContext) => {
    const isBegun = explicit || /[\p{L}\d_.]$|^def $/u.test(lineUpTo(state, pos));
    return isBegun ? { ...studio.complete(pos), filter: false } : null;
  };
  return [
    pythonLanguage,
    indentUnit.of("    "),
    indentOnInput(),
    closeBrackets(),
    overtypeQuotes,
    bracketMatching(),
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    EditorView.lineWrapping,
    autocompletion({ override: [complete], icons: false }),
    hoverTooltip((_, at) => {
      const help = studio.help(at);
      return help ? { ...help, above: true, create: () => help } : null;
    }),
    openers,
    look,
    keymap.of([
      // A list that has only just opened takes no key yet, and that Tab was not meant to indent.
      {
        key: "Tab",
        run: (view) => acceptCompletion(view) || completionStatus(view.state) !== null,
      },
      { key: "Tab", run: indentMore, shift: indentLess },
      { key: "Mod-.", run: asking("mend") },
      { key: "F8", run: asking("find") },
      { key: "Mod-Enter", run: asking("restart") },
      { key: "Mod-s", run: asking("save") },
      ...closeBracketsKeymap,
      ...defaultKeymap,
    ]),
    EditorView.contentAttributes.of({ "aria-label": "Code", tabindex: "0" }),
    EditorView.domEventObservers({
      // Tab puts the browser's caret at the top, which CodeMirror undoes only if it hears within 200 ms.
      focus: (_, view) => view.focus(),
      // Any other Escape goes on to the page, which hands the keys to the game.
      keydown(event, { state }) {
        if (event.key === "Escape" && completionStatus(state) === "active") event.stopPropagation();
      },
    }),
    EditorView.domEventHandlers({
      beforeinput({ inputType, data }, view) {
        // From a menu, or a phone's own gesture.
        if (inputType.startsWith("history"))
          return asking(inputType === "historyUndo" ? "undo" : "redo")();
        // Typing over coloured text, Chromium would keep the colour in a style that our policy forbids.
        if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
        const typing = { userEvent: "input.type", scrollIntoView: true };
        view.dispatch(view.state.replaceSelection(data), typing);
        return true;
      },
    }),
    EditorView.updateListener.of(({ docChanged, selectionSet, state, transactions }) => {
      if (transactions.some((each) => each.annotation(fromStudio))) return;
      if (docChanged) studio.typed(state.doc.toString(), state.selection.main.head);
      else if (selectionSet) studio.moved(state.selection.main.head);
    }),
  ];
}

const lineUpTo = (state: EditorState, at: number) => state.sliceDoc(state.doc.lineAt(at).from, at);

customElements.define("code-editor", CodeEditor);
