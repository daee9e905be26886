const TEXT_FIELD = "textarea, input:not([type]), input[type=text], input[type=search], input[type=number]";

/**
 * Text that has been typed and not yet answered. If the screen is out of reach, it waits in localStorage, in the
 * format `birdtable-draft/1`, and is typed again when the same address next opens.
 */
class Drafts {
  constructor(stage, storage) {
    Object.assign(this, { stage, key: `birdtable-draft/${location.pathname} ${storage}`, fields: {} });
    stage.addEventListener("input", ({ target: field }) => {
      if (!field.matches(TEXT_FIELD) || !Drafts.idOf(field)) return;
      this.fields[Drafts.idOf(field)] = field.value;
      this.use((store) => store.setItem(this.key, JSON.stringify({ format: "birdtable-draft/1", at: Drafts.address(), fields: this.fields })));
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

  /** The browser may block its storage. The page says so elsewhere. */
  use(action) {
    try {
      return action(localStorage);
    } catch {
      return null;
    }
  }

  /** The screen has had all that was typed. */
  clear() {
    if (Object.keys(this.fields).length) this.use((store) => store.removeItem(this.key));
    this.fields = {};
  }

  /** Puts back what an earlier visit left: into its form, or through `send(act, text)`. */
  restore(send) {
    const kept = this.use((store) => JSON.parse(store.getItem(this.key)));
    if (kept?.format !== "birdtable-draft/1" || kept.at !== Drafts.address()) return;
    this.fields = { ...kept.fields };
    for (const [id, text] of Object.entries(this.fields)) {
      const field = [...this.stage.querySelectorAll(TEXT_FIELD)].find((each) => Drafts.idOf(each) === id);
      if (field) field.value = text;
      if (!id.includes(" ")) send(id, text);
      else field?.focus();
    }
  }
}
