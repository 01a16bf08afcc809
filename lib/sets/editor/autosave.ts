import { applyChanges, combine, diff, isEmpty, type Changes, type EditedSet } from "./changes";
import { editBetween, rebase, stillOpen, type Conflict, type Edit } from "./rebase";
import { storable, withoutBlanks } from "./storable";

const PAUSE_MS = 600;
const RETRY_MS = 4_000;

export interface Versioned {
  version: number;
  editedSet: EditedSet;
}

/** Edits that the server does not have yet. The browser stores them, so that closing the page loses nothing. */
export interface Unsaved {
  edits: Edit[];
  conflicts: Conflict[];
}

interface Refusal {
  refusal: string;
  /** The set has been deleted, or its author has made it private. */
  isGone?: boolean;
}

/** The autosave's way to the server and the browser's storage. `save` and `loadNewer` throw when offline. */
export interface Port {
  save(version: number, changes: Changes): Promise<{ version: number } | Refusal | "stale">;
  /** Undefined if the server has nothing newer. */
  loadNewer(version: number): Promise<Versioned | undefined>;
  /** Stores the edits in the browser, and returns false if there is no room. */
  keep(unsaved: Unsaved | undefined): boolean;
}

export interface SaveState extends Partial<Refusal> {
  editedSet: EditedSet;
  status: "saved" | "saving" | "offline" | "refused" | "conflict";
  conflicts: Conflict[];
  /** Closing the page now would lose nothing. */
  isKept: boolean;
  /** Changes from elsewhere have been taken in since the last edit here. */
  hasMerged: boolean;
}

/** Keeps the edited set, the server's copy and the browser's storage in step, with one request at a time. */
export class Autosave {
  #state: SaveState;
  #saved: Versioned;
  /**
   * The set as it was last sent, until the server answers. A retry sends the same, since it may have been stored.
   */
  #sent: EditedSet | undefined;
  #exchange: Promise<void> | undefined;
  #isRunning = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #port: Port;
  readonly #listeners = new Set<() => void>();

  constructor(saved: Versioned, port: Port) {
    this.#saved = saved;
    this.#port = port;
    this.#state = {
      editedSet: saved.editedSet,
      status: "saved",
      conflicts: [],
      isKept: true,
      hasMerged: false,
    };
  }

  readonly getState = (): SaveState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Takes over what earlier pages left unsaved. */
  start(left: Unsaved[]): void {
    this.#isRunning = true;
    for (const { edits, conflicts } of left) {
      this.#replay(edits, this.#state.editedSet, stillOpen(conflicts, this.#saved.editedSet));
    }
    void this.sync();
  }

  /** Tries to save once more. If that fails, the edits wait in the browser's storage for the next page. */
  stop(): void {
    this.#isRunning = false;
    void this.save();
  }

  /** `from` is the set that the teacher saw when editing. Changes from another tab may have arrived since. */
  change(from: EditedSet, to: EditedSet): void {
    if (from === this.#state.editedSet) this.#changed({ editedSet: to, hasMerged: false });
    else this.#replay([editBetween(from, to)], this.#state.editedSet);
  }

  resolve(conflicts: Conflict[], side: "mine" | "theirs"): void {
    const reverts = side === "theirs" ? conflicts.map(({ toTheirs }) => toTheirs) : [];
    this.#changed({
      editedSet: applyChanges(this.#state.editedSet, combine(reverts)),
      conflicts: this.#state.conflicts.filter((conflict) => !conflicts.includes(conflict)),
    });
  }

  /** Takes in what has changed elsewhere, and then saves. */
  sync(): Promise<void> {
    return this.#runExchange(async () => {
      // A failed load is ignored: being offline matters only if there is something to save, and the save reports
      // that.
      await this.#pull().catch(() => {});
      await this.#push();
    });
  }

  save(): Promise<void> {
    return this.#runExchange(() => this.#push());
  }

  /** A second caller shares the exchange that is under way, because an exchange runs until everything is saved. */
  #runExchange(work: () => Promise<void>): Promise<void> {
    return (this.#exchange ??= work()
      .catch(() => {
        this.#set({ status: "offline" });
        this.#saveIn(RETRY_MS);
      })
      .finally(() => (this.#exchange = undefined)));
  }

  async #push(): Promise<void> {
    while (this.#state.conflicts.length === 0) {
      const { version, editedSet: saved } = this.#saved;
      const editedSet = this.#sent ?? storable(saved, this.#state.editedSet);
      const changes = diff(saved, editedSet);
      if (isEmpty(changes)) return this.#set({ status: "saved" });
      this.#sent = editedSet;
      this.#set({});
      const answer = await this.#port.save(version, changes);
      if (answer === "stale") {
        if (!(await this.#pull())) throw new Error("The server is at an older version.");
      } else if ("refusal" in answer) {
        this.#sent = undefined;
        this.#set({ status: "refused", ...answer });
        // The save is retried, because the teacher may lift the refusal by signing in again in another tab.
        return this.#saveIn(RETRY_MS);
      } else {
        this.#sent = undefined;
        this.#saved = { version: answer.version, editedSet };
      }
    }
    this.#set({ status: "conflict" });
  }

  async #pull(): Promise<boolean> {
    const theirs = await this.#port.loadNewer(this.#saved.version);
    if (!theirs) return false;
    const edits = this.#editsUpTo(this.#state.editedSet);
    // The newer version may be this tab's own save, whose answer was lost. That is not a change from elsewhere.
    const isNews = !isEmpty(diff(this.#sent ?? this.#saved.editedSet, theirs.editedSet));
    this.#saved = theirs;
    this.#sent = undefined;
    const conflicts = stillOpen(this.#state.conflicts, theirs.editedSet);
    this.#state = { ...this.#state, conflicts, hasMerged: this.#state.hasMerged || isNews };
    this.#replay(edits, theirs.editedSet);
    return true;
  }

  #editsUpTo(editedSet: EditedSet): Edit[] {
    const saved = this.#saved.editedSet;
    const sent = this.#sent ?? saved;
    return [editBetween(saved, sent), editBetween(sent, editedSet)].filter(
      ({ changes }) => !isEmpty(changes),
    );
  }

  #replay(edits: Edit[], onto: EditedSet, earlier: Conflict[] = []): void {
    let editedSet = onto;
    let conflicts = [...this.#state.conflicts, ...earlier];
    for (const edit of edits) {
      const result = rebase(edit, editedSet);
      editedSet = result.editedSet;
      conflicts = conflicts.concat(result.conflicts);
    }
    this.#changed({ editedSet, conflicts });
  }

  #changed(state: Partial<SaveState>): void {
    const { conflicts, status } = { ...this.#state, ...state };
    const waiting = status === "offline" ? status : "saving";
    this.#set({ ...state, status: conflicts.length > 0 ? "conflict" : waiting });
    this.#saveIn(PAUSE_MS);
  }

  #saveIn(ms: number): void {
    clearTimeout(this.#timer);
    if (this.#isRunning) this.#timer = setTimeout(() => void this.save(), ms);
  }

  #set(state: Partial<SaveState>): void {
    const { editedSet, conflicts } = { ...this.#state, ...state };
    const edits = this.#editsUpTo(withoutBlanks(editedSet));
    const unsaved = edits.length + conflicts.length > 0 ? { edits, conflicts } : undefined;
    this.#state = { ...this.#state, ...state, isKept: this.#port.keep(unsaved) || !unsaved };
    for (const listener of this.#listeners) listener();
  }
}
