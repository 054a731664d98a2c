// The buttons in the text that open a knob, a picture, a level or a tune in its own editor.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";

/** It stands at the end of the line that holds `at`. A click on it bubbles up with `part`. */
export interface Opener {
  at: number;
  label: string;
  part: string;
}

class Button extends WidgetType {
  constructor(readonly opener: Opener) {
    super();
  }

  override eq({ opener }: Button) {
    return opener.part === this.opener.part;
  }

  toDOM() {
    // The panel's tabs lead to the same editors, so keyboards and screen readers pass it by.
    const button = Object.assign(document.createElement("span"), { ariaHidden: "true" });
    button.dataset.opens = this.opener.label;
    const news = { detail: this.opener.part, bubbles: true, composed: true };
    button.onclick = () => button.dispatchEvent(new CustomEvent("open-part", news));
    return button;
  }
}

export const setOpeners = StateEffect.define<Opener[]>();

export const openers = StateField.define({
  create: () => Decoration.none,
  update(old, { changes, effects, newDoc }) {
    const list = effects.find((effect) => effect.is(setOpeners))?.value as Opener[] | undefined;
    const place = (opener: Opener) =>
      Decoration.widget({ widget: new Button(opener), side: 1 }).range(newDoc.lineAt(opener.at).to);
    return list ? Decoration.set(list.map(place), true) : old.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
