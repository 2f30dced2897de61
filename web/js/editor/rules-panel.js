// The switches, and the forms in which a designer writes a house rule of their own.
import { button, capitalised, html } from "../dom.js";
import { workshop } from "./draft.js";
import {
  isYes,
  menuField,
  numberField,
  optionsOf,
  section,
  textField,
  tickField,
} from "./fields.js";
import { said } from "./figures-panel.js";
import { freshId, setAt, spaced } from "./file.js";

/** @import {Draft} from "./draft.js" */
/** @import {Fact, File, Hook} from "./shapes.js" */
/** @typedef {(path: (string | number)[], value: unknown) => unknown} Setter */

/** A menu that adds something, and then shows its prompt again. @param {string} prompt @param {string[][]} options @param {(value: string) => unknown} add */
const adder = (prompt, options, add) =>
  options.length > 0 &&
  menuField(prompt, "", [["", "Choose…"], ...options], (value) => value && add(value));

/** @param {string} label @param {() => unknown} remove @param {import("../dom.js").Child[]} children */
const removable = (label, remove, ...children) =>
  html(
    "div",
    { class: "removable" },
    html("div", {}, ...children),
    button("×", remove, { "aria-label": `Remove ${label}` }),
  );

/** @param {Fact} fact @param {any} value @param {(value: unknown) => unknown} set */
function drawCondition({ name, words }, value, set) {
  const label = `"${capitalised(spaced(name))}" is`;
  if (!words)
    return removable(
      name,
      () => set(undefined),
      numberField(`${label} at least`, value.from, (from) => set({ ...value, from }), "any"),
      numberField(`${label} at most`, value.to, (to) => set({ ...value, to }), "any"),
    );
  return removable(
    name,
    () => set(undefined),
    html(
      "div",
      { class: "ticks", role: "group", "aria-label": label },
      label,
      ...words.map((word) =>
        tickField(spaced(word), value.includes(word), (on) =>
          set(words.filter((one) => (one === word ? on : value.includes(one)))),
        ),
      ),
    ),
  );
}

/** @param {Hook} hook */
const firstEffect = (hook) => ({
  in: hook.name,
  ...(hook.adds_to ? { add: 1 } : { forbid: true }),
});

/** @param {Hook[]} hooks @param {any} clause @param {Setter} set */
function drawClause(hooks, clause, set) {
  const hook = hooks.find(({ name }) => name === clause.in) ?? hooks[0];
  const { facts, results = [] } = hook;
  const [when, change] = [clause.when ?? {}, clause.change ?? {}];
  return html(
    "div",
    { class: "item" },
    menuField(
      "In",
      hook.name,
      hooks.map(({ name, title }) => [name, title]),
      (name) => set([], firstEffect(hooks.find((one) => one.name === name) ?? hook)),
    ),
    ...facts
      .filter(({ name }) => name in when)
      .map((fact) =>
        drawCondition(fact, when[fact.name], (value) => set(["when", fact.name], value)),
      ),
    adder(
      "Only when",
      optionsOf(facts.map(({ name }) => name).filter((name) => !(name in when))),
      (name) =>
        set(
          ["when", name],
          facts.find((fact) => fact.name === name)?.words?.slice(0, 1) ?? { from: 1 },
        ),
    ),
    hook.adds_to &&
      numberField(`Add to "${spaced(hook.adds_to)}"`, clause.add, (add) => set(["add"], add), 0),
    hook.may_forbid &&
      tickField("Forbid it", isYes(clause.forbid), (on) => set(["forbid"], on || undefined)),
    ...Object.keys(change).map((from) =>
      removable(
        from,
        () => set(["change", from], undefined),
        menuField(`"${spaced(from)}" becomes`, change[from], optionsOf(results), (to) =>
          set(["change", from], to),
        ),
      ),
    ),
    adder("Change a result", optionsOf(results.filter((from) => !(from in change))), (from) =>
      set(["change", from], results.at(results.indexOf(from) - 1)),
    ),
  );
}

/** The lab and the log call a rule by its name, so that follows the title. @param {File} file @param {number} index @param {string | undefined} title @param {{name: string}[]} switches */
function retitle(file, index, title, switches) {
  const rule = file["house-rules"][index];
  const name = (
    title
      ?.toLowerCase()
      .normalize("NFKD")
      .replace(/\p{M}|['’]/gu, "")
      .match(/[a-z0-9]+/g) ?? []
  )
    .slice(0, 4)
    .join("-");
  setAt(rule, ["title"], title);
  if (!/^[a-z].{0,30}$/.test(name) || name === "base" || switches.some((one) => one.name === name))
    return;
  const on = file.switches?.[rule.name];
  setAt(file, ["switches", rule.name], undefined);
  setAt(file, ["switches", name], on);
  rule.name = name;
}

/** @param {Draft} draft @param {any} rule @param {number} index */
function drawOwnRule(draft, rule, index) {
  const { book } = draft.drawn;
  const { sides } = draft.drawn.game;
  const hooks = draft.forms.hooks.map((hook) => ({
    ...hook,
    facts: hook.facts.map((fact) => (fact.name === "side" ? { ...fact, words: sides } : fact)),
  }));
  /** @type {Setter} */
  const set = (path, value) =>
    draft.change((file) => setAt(file["house-rules"][index], path.map(String), value));
  /** @param {string} key @param {number} gone */
  const drop = (key, gone) =>
    set(
      [key],
      rule[key].filter((/** @type {unknown} */ _, /** @type {number} */ i) => i !== gone),
    );
  const [figures, without, clauses] = [rule.settings ?? {}, rule.without ?? [], rule.clauses ?? []];
  /** @param {File} file */
  const remove = (file) => {
    file["house-rules"].splice(index, 1);
    setAt(file, ["switches", rule.name], undefined);
  };
  return section(
    rule.title ?? rule.name,
    textField("Title", rule.title, (title) =>
      draft.change((file) => retitle(file, index, title, book.switches)),
    ),
    textField("In your own words", rule.text, (text) => set(["text"], text), { rows: 2 }),
    ...clauses.map((/** @type {any} */ clause, /** @type {number} */ i) =>
      removable(
        "this clause",
        () => drop("clauses", i),
        drawClause(hooks, clause, (path, value) =>
          draft.change((file) =>
            path.length > 0
              ? setAt(file["house-rules"][index].clauses[i], path.map(String), value)
              : (file["house-rules"][index].clauses[i] = value),
          ),
        ),
      ),
    ),
    button("Add a clause", () => set(["clauses"], [...clauses, firstEffect(hooks[0])])),
    ...Object.keys(figures).map((name) =>
      removable(
        name,
        () => set(["settings", name], undefined),
        textField(name, said(figures[name]), (value) => set(["settings", name], value)),
      ),
    ),
    adder(
      "Change a figure",
      book.settings.map(({ name, text }) => [
        name,
        name.includes(".") ? `${capitalised(spaced(name.split(".")[0]))}: ${text}` : text,
      ]),
      (name) =>
        set(["settings", name], said(book.settings.find((one) => one.name === name)?.value)),
    ),
    ...without.map((/** @type {string} */ id, /** @type {number} */ i) =>
      removable(
        id,
        () => drop("without", i),
        `Without "${book.rules.find((one) => one.id === id)?.title}"`,
      ),
    ),
    adder(
      "Leave out a rule",
      book.rules
        .filter(({ id, optional }) => optional && !without.includes(id))
        .map(({ id, title }) => [id, title]),
      (id) => set(["without"], [...without, id]),
    ),
    button("Remove this house rule", () => draft.change(remove)),
  );
}

/** @param {import("./editor.js").Editor} editor @param {object} rule */
async function addRule(editor, rule) {
  await editor.draft.change((file) =>
    (file["house-rules"] ??= []).push({
      ...rule,
      default: undefined,
      name: freshId("own", file["house-rules"], "name").id,
    }),
  );
  editor.showPanel("Rules");
  const form = [...editor.element.querySelectorAll(".panel > fieldset")].at(-1);
  form?.scrollIntoView();
  form?.querySelector("input")?.focus();
  form?.querySelector("input")?.select();
}

/** @param {import("./editor.js").Editor} editor */
export function drawRulesPanel(editor) {
  const { draft } = editor;
  const { forms } = draft;
  const addExample = async () =>
    addRule(
      editor,
      (await workshop.ask({ op: "export", scenario: forms.example })).scenario["house-rules"][0],
    );
  return [
    section(
      "House rules in force",
      ...draft.drawn.book.switches.map(({ name, title, text, on, default: usual }) =>
        tickField(
          title,
          draft.file.switches?.[name] ?? on,
          (now) =>
            draft.change((file) =>
              setAt(file, ["switches", name], now === usual && on !== usual ? undefined : now),
            ),
          text,
        ),
      ),
    ),
    ...(draft.file["house-rules"] ?? []).map(
      (/** @type {unknown} */ rule, /** @type {number} */ i) => drawOwnRule(draft, rule, i),
    ),
    html(
      "div",
      { class: "buttons" },
      forms.hooks.length > 0 &&
        button("Invent a house rule", () =>
          addRule(editor, { title: "My house rule", clauses: [firstEffect(forms.hooks[0])] }),
        ),
      forms.example && button("Start from an example", addExample),
    ),
  ];
}
