/** Choosing how a character looks. */

import { imageDimensionsFromData } from "image-dimensions";
import { type CastMember, isPlayedBy, PORTRAIT_STEP } from "../../../engine/cast.ts";
import {
  button,
  draft,
  drafted,
  goto,
  menu,
  panel,
  redraft,
  refuse,
} from "../../../engine/controls.ts";
import type { Act, Menu, Option, Step } from "../../../engine/flow.ts";
import { castOf } from "../../../engine/game.ts";
import {
  FACE_LABELS,
  FACES,
  type Feature,
  type Framing,
  isEmblem,
  LOOKS,
  type Looks,
  type Portrait,
} from "../../../engine/portrait.ts";
import { type Markdown, md, nameOf } from "../../../engine/text.ts";
import { type Plain, t } from "../../../engine/words.ts";
import type { Effect } from "../../core/model/effect.ts";
import { invoke } from "../../core/model/operation.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { type Next, tableStep } from "../../core/request/table-step.ts";
import {
  CHANGE_PORTRAIT,
  guardArtist,
  guardRemover,
  NOT_IN_CAST,
  type PortraitChange,
} from "./changes.ts";
import { castMemberAt, chosenLooks, portraitOf, storedPortrait } from "./portraits.ts";

/** Five menus' worth. */
const MOST_LISTED = 125;
/** In place of a member's id: the list of them. */
const CHOOSING = "-";
export const NO_CHARACTER = md`You have no character to draw yet. \`/join\` gives you one.`;

const FEATURES: Record<Feature, Plain> = {
  coat: t`Coat`,
  markings: t`Markings`,
  eyes: t`Eyes`,
  ears: t`Ears`,
};

/** A menu shows its choice in place of its name, so each label says what it is of. */
const LABELS: { [F in Feature]: Record<Looks[F], Plain> } = {
  coat: {
    ginger: t`Ginger coat`,
    slate: t`Slate gray coat`,
    cream: t`Cream coat`,
    black: t`Black coat`,
    brown: t`Brown coat`,
    white: t`White coat`,
    tawny: t`Tawny coat`,
    silver: t`Silver coat`,
    chocolate: t`Chocolate coat`,
    lilac: t`Lilac coat`,
  },
  markings: {
    plain: t`No markings`,
    tabby: t`Tabby stripes`,
    tuxedo: t`Tuxedo`,
    calico: t`Calico patches`,
    points: t`Siamese points`,
    spots: t`Spots`,
    patch: t`A patch over one eye`,
    blaze: t`A blaze down the nose`,
    sweeping: t`Sweeping streaks`,
    split: t`Half and half`,
  },
  eyes: {
    green: t`Green eyes`,
    gold: t`Gold eyes`,
    blue: t`Blue eyes`,
    copper: t`Copper eyes`,
    violet: t`Violet eyes`,
    teal: t`Teal eyes`,
    red: t`Red eyes`,
    odd: t`One blue eye, one gold`,
  },
  ears: {
    pointed: t`Pointed ears`,
    tall: t`Tall ears`,
    round: t`Rounded ears`,
    folded: t`Folded ears`,
    tufted: t`Tufted ears`,
    notched: t`A notched ear`,
  },
};

const FRAMINGS: Record<Framing, Plain> = {
  top: t`The top of the picture`,
  middle: t`The middle of the picture`,
  bottom: t`The bottom of the picture`,
  left: t`The left of the picture`,
  right: t`The right of the picture`,
  close: t`A close-up, near the top`,
  whole: t`The whole picture`,
};

/** Those whose looks the caller may choose, or whose picture they may remove. */
export function portraitSubjects(context: RequestContext, participant: Participant): CastMember[] {
  const { game, table, player } = participant;
  return castOf(game, table.match.state, player).filter(
    (member) =>
      !guardArtist(participant, member) ||
      (!guardRemover(context, participant, member) &&
        storedPortrait(context.services, table, member)?.upload),
  );
}

/** The caller's character, or none if they play several. */
export function ownCharacter(
  cast: readonly CastMember[],
  { player }: Participant,
): CastMember | undefined {
  const [only, other] = cast.filter((member) => isPlayedBy(member, player));
  return other ? undefined : only;
}

export function subjectOption({ id, name, player }: CastMember): Option {
  return { value: id, label: name, description: player && nameOf(player) };
}

/** Makes a change, and then shows the portrait. */
export function changing(id: string, change: PortraitChange): Act<Effect> {
  return invoke(CHANGE_PORTRAIT, { id, change }, goto(PORTRAIT_STEP, drafted(id)));
}

export function portraitStep(context: RequestContext, participant: Participant): Step<Effect> {
  return tableStep(PORTRAIT_STEP, t`Portrait`, () => {
    const subjects = portraitSubjects(context, participant);
    return draft(ownCharacter(subjects, participant)?.id ?? CHOOSING, (id) => {
      if (id === CHOOSING) return picker(subjects);
      const member = castMemberAt(participant.table, participant.player, { id });
      const hasOthers = subjects.some((other) => other.id !== id);
      return member ? studio(context, participant, member, hasOthers) : refuse(NOT_IN_CAST);
    });
  });
}

function picker(subjects: readonly CastMember[]): Next {
  if (subjects.length === 0) return refuse(NO_CHARACTER);
  return panel({ title: t`Portraits`, text: md`Whose portrait do you want to change?` }, [
    menu("who", t`Choose a character`, subjects.slice(0, MOST_LISTED), subjectOption, ({ id }) =>
      redraft(id),
    ),
  ]);
}

function studio(
  context: RequestContext,
  participant: Participant,
  member: CastMember,
  hasOthers: boolean,
): Next {
  const { id, name } = member;
  const { table } = participant;
  const portrait = portraitOf(context.services, table, member);
  const notTheirs = guardArtist(participant, member);
  const page = { title: name, text: notTheirs ?? hint(portrait, member), portrait: { id } };
  const others =
    hasOthers && button<Effect>("others", t`Someone else`, "grey", () => redraft(CHOOSING));
  if (portrait.upload) {
    const text = md`The uploaded picture is erased, and the drawn portrait comes back. Messages already posted may still show it.`;
    const removal = changing(id, { kind: "remove" });
    return panel(page, [
      !notTheirs && framingMenu(id, portrait.upload, portrait.framing),
      !guardRemover(context, participant, member) &&
        button("remove", t`Remove the picture`, "red", () =>
          panel({ ...page, title: t`Remove this picture?`, text }, [
            button("yes", t`Remove it`, "red", () => removal),
          ]),
        ),
      others,
    ]);
  }
  if (notTheirs) return panel(page, [others]);
  const chosen = chosenLooks(storedPortrait(context.services, table, member));
  const reset =
    Object.keys(chosen).length > 0 &&
    button("reset", t`First looks again`, "grey", () => changing(id, { kind: "reset" }));
  if (isEmblem(portrait.figure))
    return panel(page, [
      faceMenu(id, portrait),
      button("vary", t`Another look`, "grey", () =>
        changing(id, { kind: "looks", looks: nextLooks(portrait.looks) }),
      ),
      reset,
      others,
    ]);
  return panel(page, [
    ...(Object.keys(FEATURES) as Feature[]).map((feature) => featureMenu(id, feature, portrait)),
    // A fifth menu would leave no row for the buttons.
    member.role === "supporting" &&
      button("species", t`Not a cat`, "grey", () => panel(page, [faceMenu(id, portrait)])),
    reset,
    others,
  ]);
}

/** The next of each look, which on any face but a cat's only varies the drawing. */
function nextLooks({ coat, markings, eyes, ears }: Looks): Looks {
  const after = <T>(list: readonly T[], value: T): T =>
    list[(list.indexOf(value) + 1) % list.length] ?? value;
  return {
    coat: after(LOOKS.coat, coat),
    markings: after(LOOKS.markings, markings),
    eyes: after(LOOKS.eyes, eyes),
    ears: after(LOOKS.ears, ears),
  };
}

function faceMenu(id: string, { figure }: Portrait): Menu<Effect> {
  return menu(
    "face",
    t`What are they?`,
    FACES,
    (value) => ({ value, label: FACE_LABELS[value], chosen: value === figure }),
    (face) => changing(id, { kind: "looks", looks: { face } }),
  );
}

/** The framings that differ for a picture. The first is how it shows until one is chosen. */
function framingsOf(picture: Uint8Array): readonly Framing[] {
  const { width = 1, height = 1 } = imageDimensionsFromData(picture) ?? {};
  if (height > width) return ["top", "close", "middle", "bottom", "whole"];
  return width > height ? ["middle", "close", "left", "right", "whole"] : ["whole", "close"];
}

function framingMenu(id: string, picture: Uint8Array, chosen: Framing | undefined): Menu<Effect> {
  const framings = framingsOf(picture);
  return menu(
    "framing",
    t`Framing`,
    framings,
    (value) => ({ value, label: FRAMINGS[value], chosen: value === (chosen ?? framings[0]) }),
    (framing) => changing(id, { kind: "frame", framing }),
  );
}

function hint({ upload, figure }: Portrait, { role }: CastMember): Markdown {
  if (upload)
    return md`Choose which part of this picture shows, or remove it to choose looks for a drawn one.`;
  if (isEmblem(figure))
    return md`Choose what they are, or give them a picture with \`/portrait image of\`.`;
  return role === "playing"
    ? md`Choose your looks, or use a picture of your own with \`/portrait image\`.`
    : md`Choose their looks, or give them a picture with \`/portrait image of\`.`;
}

function featureMenu<F extends Feature>(id: string, feature: F, { looks }: Portrait): Menu<Effect> {
  return menu(
    feature,
    FEATURES[feature],
    Object.keys(LABELS[feature]) as Looks[F][],
    (value) => ({
      value,
      label: LABELS[feature][value],
      chosen: value === looks[feature],
    }),
    (value) => changing(id, { kind: "looks", looks: { [feature]: value } }),
  );
}
