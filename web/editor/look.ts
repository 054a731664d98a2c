// The editor's colours and sizes. The variables are the page's, so it is light or dark with the page.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)", fontWeight: "600" },
  { tag: [tags.string, tags.escape], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--warn)" },
  { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
  { tag: tags.function(tags.variableName), color: "var(--call)" },
  { tag: tags.function(tags.propertyName), color: "var(--call)" },
  {
    tag: tags.function(tags.definition(tags.variableName)),
    color: "var(--call)",
    fontWeight: "600",
  },
]);

const MONOSPACE = "ui-monospace, monospace";
const TINT = "color-mix(in srgb, var(--focus) 7%, transparent)";

const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: MONOSPACE, lineHeight: "1.36", overscrollBehavior: "contain" },
  "& .cm-content": { caretColor: "var(--ink)", paddingBottom: "3em" },
  // The rest of a long line must not look like a line of its own.
  "& .cm-line": { paddingLeft: "calc(6px + 6ch)", textIndent: "-6ch" },
  "& .cm-gutters": { border: "0", background: "var(--card)", color: "var(--soft)" },
  "& .cm-lineNumbers .cm-gutterElement": { minWidth: "3.6ch" },
  "& .cm-activeLine, & .cm-activeLineGutter": { backgroundColor: TINT },
  // CodeMirror's own wave is a picture in a data: address, which our policy forbids.
  "& .cm-lintRange-error": {
    backgroundImage: "none",
    backgroundColor: "color-mix(in srgb, var(--accent) 9%, transparent)",
    textDecoration: "underline wavy var(--accent) 1.5px",
    textDecorationSkipInk: "none",
  },
  "& .cm-lintPoint:after": {
    borderWidth: "0 5px 8px",
    borderBottomColor: "var(--accent)",
    left: "-3px",
  },
  "& .cm-tooltip": {
    border: "1px solid var(--edge)",
    borderRadius: "0.4rem",
    background: "var(--paper)",
    boxShadow: "0 2px 8px #0003",
  },
  "& .cm-tooltip-hover, & .cm-completionInfo": {
    maxWidth: "26rem",
    font: "0.85rem / 1.35 system-ui",
  },
  "& .cm-tooltip-hover p": { margin: "0", padding: "0.35rem 0.6rem" },
  "& .cm-tooltip-hover b": { display: "block", fontFamily: MONOSPACE },
  "& .cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: MONOSPACE },
  "& .cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.2em 0.5em" },
  "& .cm-tooltip-autocomplete ul li[aria-selected]": {
    background: "var(--ink)",
    color: "var(--paper)",
  },
  "& .cm-completionDetail": { margin: "0", fontStyle: "normal" },
  "[data-opens]::after": {
    content: "attr(data-opens)",
    marginLeft: "0.8em",
    padding: "0.05em 0.6em",
    borderRadius: "1em",
    background: "var(--sunken)",
    color: "var(--ink)",
    font: "600 0.82em system-ui",
    whiteSpace: "nowrap",
    cursor: "pointer",
  },
  "[data-opens]:hover::after": { background: "var(--ink)", color: "var(--paper)" },
});

export const look = [syntaxHighlighting(colours), theme];
