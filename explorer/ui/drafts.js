const TEXT_FIELD = "textarea, input:not([type]), input[type=text], input[type=search], input[type=number]";
const MOVE_KEPT_MS = 60000; // after that, the game may have gone on in another tab

/**
 * What the screen has not yet answered: typed text, and a move made just before the page was left. It waits in the
 * browser's storage, and is typed or pressed again when the same address next opens.
 */
class Drafts {
  constructor(stage, storage) {
    const page = location.pathname.replace(/\/[^./]+$/, "$&/"); // a route, with or without its last slash
    const kept = new StoredValue(`birdtable-draft/${page} ${storage}`, ["birdtable-draft/1"]);
    Object.assign(this, { stage, kept, ready: kept.ready, fields: {} });
    stage.addEventListener("input", ({ target: field }) => {
      if (!field.matches(TEXT_FIELD) || !Drafts.idOf(field)) return;
      this.fields[Drafts.idOf(field)] = field.value;
      kept.set({ at: Drafts.address(), fields: this.fields });
    });
  }

  /** A field's own act; or for a field of a form, the form's act and the field's name. */
  static idOf(field) {
    return field.dataset.act ?? (field.form?.dataset.act && field.name && `${field.form.dataset.act} ${field.name}`);
  }

  static address() {
    const parameters = new URLSearchParams(location.search);
    parameters.delete("lang");
    parameters.sort();
    return parameters.toString();
  }

  keepMove({ act, value }) {
    this.kept.set({ at: Drafts.address(), fields: this.fields, move: { act, value, time: Date.now() } });
  }

  /** The screen has had all that was typed. */
  clear() {
    if (Object.keys(this.fields).length) this.kept.set(null);
    this.fields = {};
  }

  /** Puts back what an earlier visit left: into its form, or through `send(act, text)`. */
  restore(send) {
    if (this.kept.value?.at !== Drafts.address()) return;
    const { fields, move } = this.kept.value;
    this.fields = { ...fields };
    if (move) {
      this.kept.set(null);
      const isIt = ({ dataset }) => dataset.act === move.act && (dataset.value ?? "") === move.value;
      if (Date.now() - move.time < MOVE_KEPT_MS) [...this.stage.querySelectorAll("[data-move]")].find(isIt)?.click();
    }
    for (const [id, text] of Object.entries(this.fields)) {
      const field = [...this.stage.querySelectorAll(TEXT_FIELD)].find((each) => Drafts.idOf(each) === id);
      if (field) field.value = text;
      if (!id.includes(" ")) send(id, text);
      else field?.focus();
    }
  }
}
