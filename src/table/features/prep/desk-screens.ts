/** `/prep`: the host's private desk. */

import {
  button,
  choiceField,
  draft,
  drafted,
  form,
  goto,
  link,
  menu,
  panel,
  redraft,
  refuse,
  textField,
} from "../../../engine/controls.ts";
import { CastPortrait } from "../../../engine/desk-index.ts";
import type { Act, Button, Field, Goto, Menu, Option, Refuse, Step } from "../../../engine/flow.ts";
import type { Game } from "../../../engine/game.ts";
import type { Page, Section } from "../../../engine/page.ts";
import { isToCome, SCENE_CARD } from "../../../engine/plan.ts";
import { FACE_LABELS, FACES } from "../../../engine/portrait.ts";
import {
  COUNTERS,
  PREP,
  PREP_LIMITS,
  type PrepEntry,
  type PrepKind,
} from "../../../engine/prep.ts";
import { clip, joined, lines, Markdown, md, paragraphs } from "../../../engine/text.ts";
import { inContext, t, type Words } from "../../../engine/words.ts";
import { atTable, type Effect } from "../../core/model/effect.ts";
import { invoke } from "../../core/model/operation.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { DESK_FULL } from "../../core/reducer/desk.ts";
import { CAST, ENDING, kindsOf } from "../../core/reducer/desk-kinds.ts";
import { hostsSlots } from "../../core/reducer/slots.ts";
import { guardNotOver, guardRunner, type Next, tableStep } from "../../core/request/table-step.ts";
import { Card } from "./card.ts";
import { enter, onCard } from "./cues.ts";
import {
  clearable,
  type DeskItem,
  deskOf,
  dropAction,
  LATEST,
  putEntry,
  retellAction,
  revealAction,
  toEntry,
} from "./desk.ts";
import { EXPORT_PACK } from "./pack-export.ts";
import { scriptDetails, scriptForms } from "./script-forms.ts";

const HOME = "home";
/** Marks, after its id, an entry that the table has just heard. */
const JUST_TOLD = "told";
/** How much of the desk's page the names of one kind may take. */
const LIST_LENGTH = 400;
const ONE_MENU = 25;

/** The host, with the entries that they may see. */
interface Desk {
  readonly participant: Participant;
  readonly items: readonly DeskItem[];
}

export function deskStep({ services }: RequestContext, participant: Participant): Step<Effect> {
  const open = (): Next =>
    draft(HOME, (place) =>
      placeAt({ participant, items: deskOf(services, participant.table) }, place),
    );
  return tableStep(
    PREP,
    t`My preparation`,
    open,
    guardRunner(participant) ?? guardNotOver(participant),
  );
}

function isReading({ use }: PrepKind): boolean {
  return use === "reading" || use === "scene";
}

function placeAt(desk: Desk, place: string): Next {
  const { game, table } = desk.participant;
  const latest = hostsSlots(table.match.state).sort((a, b) => b.at - a.at)[0];
  const [key, mark] = place.split(".");
  const item = desk.items.find(({ id }) =>
    place === LATEST ? id === latest?.id : String(id) === key,
  );
  if (item) return entryPanel(desk, item, mark === JUST_TOLD && item.shown);
  const kind = kindsOf(game).find(({ id }) => id === place);
  return kind ? kindPanel(desk, kind) : homePanel(desk);
}

function told({ name }: PrepEntry): Words {
  return inContext("the table has been told of it")`✓ ${name} (told)`;
}

function entryOption({ id, kind, entry, shown, isEdited }: DeskItem): Option {
  return {
    value: String(id),
    label: shown && !isEdited ? told(entry) : entry.name,
    description: kind.label,
  };
}

function entryMenu(key: string, placeholder: Words, items: readonly DeskItem[]): Menu<Effect> {
  return menu(key, placeholder, items, entryOption, ({ id }) => redraft(String(id)));
}

/** The names of each kind, as many as fit. */
export function contents(
  game: Game,
  entries: readonly PrepEntry[],
  shown: readonly PrepEntry[] = [],
): Section[] {
  return kindsOf(game).map(({ id, icon, heading }) => {
    const names = entries
      .filter(({ kind }) => kind === id)
      .map((entry) => (shown.includes(entry) ? told(entry) : entry.name));
    const text = new Markdown((language) => {
      const fitting = names.filter(
        (_, at) => joined(" · ", names.slice(0, at + 1)).in(language).length <= LIST_LENGTH,
      );
      const more = names.length - fitting.length;
      return joined(" · ", [...fitting, more > 0 && md`and ${more} more`]).in(language);
    });
    return { heading: t`${icon} ${heading}`, text };
  });
}

function homePanel(desk: Desk): Next {
  const { participant, items } = desk;
  const { game } = participant;
  const kinds = kindsOf(game);
  const has = (kind: PrepKind): boolean => items.some((item) => item.kind === kind);
  const entriesIn = (list: readonly DeskItem[]): PrepEntry[] => list.map(({ entry }) => entry);
  const advice = hostsSlots(participant.table.match.state).some(isToCome)
    ? md`Once play begins, **My next step** is your scene card, which takes you through all this.`
    : md`Write notes, plan scenes and keep a cast here, or start from a ready-made adventure.`;
  const erased = items.flatMap(({ entry, isErased }) => (isErased ? entry.name : []));
  const page = {
    title: t`Your preparation`,
    text: lines(
      advice,
      erased.length > 0 &&
        md`✏️ Their writer's words were erased, so edit or remove: ${clip(erased.join(" · "), LIST_LENGTH)}`,
    ),
    sections: contents(
      game,
      entriesIn(items),
      entriesIn(items.filter(({ shown, isEdited }) => shown && !isEdited)),
    ),
    footnote: t`Only you see this.`,
  };
  const kindOption = ({ id, label }: PrepKind): Option => ({ value: id, label });
  return panel(page, [
    link(STEP.next),
    items.length <= ONE_MENU
      ? entryMenu("open", t`Open…`, items)
      : menu(
          "kind",
          t`Open…`,
          kinds.filter(has),
          ({ id, heading }) => ({ value: id, label: heading }),
          ({ id }) => redraft(id),
        ),
    menu(
      "add",
      t`Add…`,
      kinds.filter((kind) => isWritten(kind) && !(kind.isSingle && has(kind))),
      kindOption,
      (kind) => (items.length < PREP_LIMITS.entries ? textForm(desk, kind) : refuse(DESK_FULL)),
    ),
    link(SCENE_CARD),
    link(COUNTERS),
    link(STEP.packs),
    items.length > 0 &&
      button("export", t`Save as a pack`, "grey", () => invoke(EXPORT_PACK, undefined)),
    clearable(items).length > 0 &&
      button("clear", t`Clear the desk`, "red", () => clearPanel(desk)),
  ]);
}

function clearPanel({ participant, items }: Desk): Next {
  const gone = clearable(items);
  const [id = 0, ...others] = gone.map((item) => item.id);
  const page = {
    title: t`Clear the desk?`,
    text: md`All this leaves it. Whatever the table has met, or has in play, stays. \`/undo\` brings it back.`,
    sections: contents(
      participant.game,
      gone.map(({ entry }) => entry),
    ),
  };
  const clear = (): Next =>
    atTable({ type: "prep", prep: { type: "drop", id, others } }, goto(PREP));
  return panel(page, [button("yes", t`Clear it`, "red", clear, { basis: [id, others] })]);
}

function isWritten({ use, change }: PrepKind): boolean {
  return use === "setting" ? change !== undefined : use !== "character";
}

function homeButton(): Button<Effect> {
  return button("home", t`The whole desk`, "grey", () => redraft(HOME));
}

function kindPanel({ items }: Desk, kind: PrepKind): Next {
  return panel({ title: t`${kind.icon} ${kind.heading}` }, [
    entryMenu(
      "open",
      t`Open…`,
      items.filter((item) => item.kind === kind),
    ),
    homeButton(),
  ]);
}

function entryPage(game: Game, { kind, entry, shown, isEdited }: DeskItem): Page {
  const status = {
    note: t`Only you see this.`,
    counter: t`It is counted under Counters, or by a scene that names it.`,
    setting: t`It is in play.`,
    character: t`Anyone who joins can choose it.`,
    waiting: shown
      ? t`The table has been told this, but not your secrets.`
      : t`Off stage: only you see this.`,
  };
  return {
    title: `${kind.icon} ${entry.name}`,
    text: paragraphs(entry.text, kind.details?.(entry), scriptDetails(game, entry)),
    sections: [{ heading: t`🔒 For you alone`, text: lines(entry.secret) }],
    footnote: isEdited
      ? t`The table still has the old words, until you tell it the new ones.`
      : status[isStaged(kind) ? "waiting" : (kind.use as keyof typeof status)],
  };
}

function isStaged(kind: PrepKind): boolean {
  return isReading(kind) || kind.use === "reveal";
}

function toTold({ id }: DeskItem): Goto {
  return goto(PREP, drafted(`${id}.${JUST_TOLD}`));
}

/** An entry that `isJustTold` leaves its words out, so that they stay in view above it. */
function entryPanel(desk: Desk, item: DeskItem, isJustTold: boolean): Next {
  const { id, kind, entry, shown } = item;
  const { game } = desk.participant;
  const forms = [
    ...(kind.forms?.(entry) ?? []),
    ...scriptForms(
      game,
      desk.items.map((each) => each.entry),
      entry,
    ),
  ];
  return panel({ ...entryPage(game, item), ...(isJustTold && { text: md`` }) }, [
    ...stageButtons(desk, item),
    shown && link(STEP.next),
    item.isEdited &&
      button("retell", t`Tell the new words`, "blue", () =>
        atTable(retellAction(item), toEntry(id)),
      ),
    isWritten(kind) && button("edit", t`Edit`, "grey", () => textForm(desk, kind, item)),
    ...forms.map(({ key, title, fields, read }) =>
      button<Effect>(key, title, "grey", () =>
        form(title, fields, (answers) => put(desk, { ...entry, ...read(answers) }, id)),
      ),
    ),
    button("remove", t`Remove`, "red", () =>
      panel(
        {
          title: t`Remove ${entry.name}?`,
          text: md`It leaves your desk. \`/undo\` brings it back.`,
        },
        [
          button("yes", t`Remove it`, "red", () =>
            atTable(dropAction(desk.participant, item), goto(PREP)),
          ),
        ],
      ),
    ),
    homeButton(),
    link(SCENE_CARD),
  ]);
}

/** The buttons that bring an entry on stage. */
function stageButtons(desk: Desk, item: DeskItem): Button<Effect>[] {
  const { participant, items } = desk;
  const { id, kind, shown } = item;
  if (!isStaged(kind)) return [];
  const tell = (): Next =>
    kind.action && participant.view.stage === "lobby"
      ? refuse(NOT_BEGUN)
      : kind.use === "scene" || kind === ENDING
        ? onCard(new Card(participant, items).open(item, undefined))
        : atTable(revealAction(item), isReading(kind) ? toTold(item) : toEntry(id));
  if (shown)
    return kind.action && kind.use !== "scene"
      ? [button("again", t`Bring it back`, "grey", tell)]
      : [];
  if (kind.use === "scene") {
    return [
      button("start", t`Start this scene`, "green", () => startScene(desk, item)),
      button("tell", t`Only read it out`, "blue", tell),
    ];
  }
  const label =
    kind.use === "reading" ? t`Read it out` : inContext("verb: tell the table of it")`Reveal`;
  return [button("tell", label, "green", tell)];
}

export const NOT_BEGUN = md`That waits until play has begun. Press **Begin** first.`;

function startScene({ participant, items }: Desk, item: DeskItem): Next {
  const { game, view } = participant;
  if (view.stage === "lobby") return refuse(NOT_BEGUN);
  return enter(new Card(participant, items), item, game.prep?.startScene?.(view, item.entry.name));
}

function put(
  { participant, items }: Desk,
  entry: PrepEntry,
  id: number | undefined,
): Act<Effect> | Refuse {
  return putEntry(participant, items, entry, id);
}

function textForm(desk: Desk, kind: PrepKind, item?: DeskItem): Next {
  const keys = (["name", "text", "secret"] as const).filter((key) => kind[key]);
  const isCast = kind === CAST;
  const fields = keys.map(
    (key): Field =>
      textField({
        ...{ key, label: "", example: "", limit: PREP_LIMITS[key], ...kind[key] },
        value: item?.entry[key],
        long: key !== "name",
        optional: key !== "name",
      }),
  );
  const portraitField = choiceField({
    key: "portrait",
    label: t`What are they?`,
    hint: t`This is for their portrait. Without it, I go by their name and public face.`,
    min: 0,
    options: FACES.map((value) => ({
      value,
      label: FACE_LABELS[value],
      chosen: item?.entry.portrait === value,
    })),
  });
  return form(kind.label, [...fields, isCast && portraitField], ({ text }) => {
    const written = Object.fromEntries(keys.map((key) => [key, text(key) || undefined]));
    const entry = {
      ...item?.entry,
      ...written,
      ...(isCast && { portrait: CastPortrait.safeParse(text("portrait")).data }),
    };
    return put(desk, { ...entry, kind: kind.id, name: text("name") }, item?.id);
  });
}
